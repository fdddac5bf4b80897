import { changeMember, checkRename, letNameGo, removeMember, renameMember } from '../family/members.js';
import { COLOUR_NAMES, FACE_NAMES } from '../looks.js';
import type { Member } from '../storage/household-format.js';
import { capitalised, cleanText } from '../text.js';
import { think } from '../thinking.js';
import type { HouseholdForm } from './household-form.js';
import type { Menu, MenuFront, Row } from './menu.js';
import { choiceOf, switchOf } from './menu.js';

/** One person of the household. The page follows them through a rename. */
export function personMenu(form: HouseholdForm, firstName: string): Menu {
  const { family, preferences } = form.services;
  let name = firstName;
  const set = (change: Partial<Member>): void => form.change(changeMember(name, change));

  async function rename(typed: string, { ask }: MenuFront): Promise<unknown> {
    const newName = cleanText(typed);
    const run = (): void => {
      form.change(renameMember(name, newName));
      name = newName;
    };
    if (!(await think(checkRename(family, name, newName)))) return run();
    const text = `Someone has already played as ${newName}. Was that ${name}? Their records would become one.`;
    return ask({ text, verb: 'join the records', run });
  }

  function earlierNameRow(earlier: string, { ask }: MenuFront): Row {
    const text = `What was played as ${earlier} will no longer count for ${name}. Let that name go?`;
    return {
      label: `Let go of the name ${earlier}`,
      about: `What was played as ${earlier} counts for ${name}. Let it go if that was someone else.`,
      run: () => ask({ text, verb: 'let it go', run: () => form.change(letNameGo(name, earlier)) }),
    };
  }

  function removalRow({ ask, back }: MenuFront): Row {
    const run = (): unknown => {
      form.change(removeMember(name));
      return back();
    };
    return {
      label: 'Remove',
      about: 'Forgets this person. Their saved matches stay.',
      run: () => ask({ text: `Remove ${name} from the household?`, verb: 'remove for good', run }),
    };
  }

  return {
    page(front) {
      const member = family.people.member(name);
      const done = { id: 'done', label: 'Done', run: front.back };
      if (!member)
        return { title: 'New game', heading: `${name} is no longer in the household.`, groups: [[done]] };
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
        { label: 'Face', choice: choiceOf(FACE_NAMES, member.face, capitalised, (face) => set({ face })) },
        {
          label: 'Tutor',
          about: 'Offers a second thought before a costly card.',
          choice: switchOf(member.tutor ?? tutor, (isOn) =>
            set({ tutor: isOn === tutor ? undefined : isOn }),
          ),
        },
        ...family.people.earlierNames(name).map((earlier) => earlierNameRow(earlier, front)),
      ];
      return {
        title: 'New game',
        notice: family.notice,
        picture: { of: 'person', name, look: member },
        groups: [rows, [removalRow(front), done]],
      };
    },
  };
}
