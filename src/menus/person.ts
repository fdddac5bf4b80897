import { changeMember, letNameGo, removeMember, renameMember, wantName } from '../family/members.js';
import { think } from '../runtime/thinking.js';
import type { Member } from '../storage/household-format.js';
import { CHARACTER_NAMES, COLOUR_NAMES, type Look, PERSON_FACES } from '../words/looks.js';
import { capitalised } from '../words/text.js';
import type { HouseholdForm } from './household-form.js';
import { choiceOf, type Menu, type MenuFront, type Row, switchOf } from './menu.js';

/** One person of the household. The page follows them through a rename. */
export function personMenu(form: HouseholdForm, firstName: string): Menu {
  const { family, preferences } = form.services;
  let name = firstName;
  const set = (change: Partial<Member>): void => form.change(changeMember(name, change));

  async function rename(typed: string, { ask }: MenuFront): Promise<unknown> {
    const wanted = await think(wantName(family, typed, name));
    const run = (): void => {
      form.change(renameMember(name, wanted));
      name = wanted.name;
    };
    if (!wanted.recordOf) return run();
    const text = `Someone has already played as ${wanted.name}. Was that ${name}? Their records would become one.`;
    return ask({ text, verb: 'join the records', run });
  }

  function letGo(earlier: string): void {
    // The solo player may be stored under that name, and must stay this person.
    if (family.people.presentName(preferences.settings.player) === name) preferences.change({ player: name });
    form.change(letNameGo(name, earlier));
  }

  const earlierNameMenu = (earlier: string): Menu => ({
    page(front) {
      const text = `What was played as ${earlier} will no longer count for ${name}. Let that name go?`;
      const rows = [
        {
          label: `Be called ${earlier} again`,
          about: `If ${name} is really someone else's name, do this first, and then let that one go.`,
          run: () => rename(earlier, front).then(front.back),
        },
        {
          label: `Let go of the name ${earlier}`,
          about: `For when ${earlier} was someone else.`,
          run: () =>
            front.ask({
              text,
              verb: 'let it go',
              run: () => Promise.resolve(letGo(earlier)).then(front.back),
            }),
        },
      ];
      return {
        title: 'An earlier name',
        heading: `What was played as ${earlier} counts for ${name}.`,
        groups: [rows],
      };
    },
  });

  function removalRow({ ask, back }: MenuFront): Row {
    const run = (): unknown => {
      form.change(removeMember(name));
      return back();
    };
    return {
      label: 'Remove',
      about: 'Takes this person out of the household. Their saved matches and their record stay.',
      run: () => ask({ text: `Remove ${name} from the household?`, verb: 'remove for good', run }),
    };
  }

  return {
    page(front) {
      const member = family.people.member(name);
      const done = { label: 'Done', hotkey: 'q', run: front.back };
      if (!member)
        return {
          title: 'New game',
          heading: `${name} is no longer in the household.`,
          hasWayBack: true,
          groups: [[done]],
        };
      name = member.name;
      // A person follows the setting unless told otherwise.
      const { tutor } = preferences.settings;
      const rows: Row[] = [
        {
          label: 'Name',
          about:
            'Their stats, puzzles and daily deals follow a new name. Enter keeps it, and Esc calls it off.',
          field: { text: name, submit: (typed) => rename(typed, front) },
        },
        {
          label: 'Colour',
          choice: choiceOf(COLOUR_NAMES, member.colour, capitalised, (colour) => set({ colour })),
        },
        {
          label: 'Face',
          choice: choiceOf<Look['face']>(
            PERSON_FACES,
            member.face,
            (face) => capitalised(CHARACTER_NAMES[face]),
            (face) => set({ face }),
          ),
        },
        {
          label: 'Tutor',
          about: 'Offers a second thought before a costly card.',
          choice: switchOf(member.tutor ?? tutor, (isOn) =>
            set({ tutor: isOn === tutor ? undefined : isOn }),
          ),
        },
        ...family.people.earlierNames(name).map((earlier) => ({
          label: `Once called ${earlier}`,
          about: 'Go back to that name, or let it go if it was someone else.',
          run: () => front.open(earlierNameMenu(earlier)),
        })),
      ];
      return {
        title: name,
        hasWayBack: true,
        notice: family.notice,
        picture: { of: 'person', name, look: member },
        groups: [rows, [removalRow(front), done]],
      };
    },
  };
}
