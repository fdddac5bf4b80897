import { type CountRule, HOUSE_ROWS, type RuleKey, type WordRule } from '../engine/house.js';
import { makeRules } from '../engine/rules.js';
import { range } from '../viewer/command.js';
import { capitalised } from '../words/text.js';
import type { HouseholdForm } from './household-form.js';
import { choiceOf, type Menu, type Row } from './menu.js';

function ruleRow(form: HouseholdForm, key: RuleKey, rule: CountRule | WordRule): Row {
  const value = form.rules[key];
  const standard = makeRules(form.seatCount)[key];
  const values: unknown[] =
    rule.kind === 'word' ? Object.keys(rule.words) : range(1, rule.most(form.seatCount));
  const nameOf = (each: unknown): string =>
    capitalised(String(each)) + (each === standard ? ' (standard)' : '');
  // A standard value is left unset, so that it follows the size of the table.
  const pick = (picked: unknown): void =>
    form.change(({ rules }) => ({ rules: { ...rules, [key]: picked === standard ? undefined : picked } }));
  return {
    label: rule.label ?? key,
    about: rule.kind === 'word' ? rule.words[String(value)] : rule.about,
    choice: choiceOf(values, value, nameOf, pick),
  };
}

export const houseRulesMenu = (form: HouseholdForm): Menu => ({
  page: () => ({
    title: 'House rules',
    notice: form.services.family.notice,
    groups: [
      HOUSE_ROWS.flatMap(([key, rule]) =>
        rule.kind !== 'seats' && rule.label ? [ruleRow(form, key, rule)] : [],
      ),
    ],
  }),
});
