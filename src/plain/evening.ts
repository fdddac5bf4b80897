import type { Destination, Evening } from '../table/destination.js';
import type { Dialogue } from './dialogue.js';
import { hearUntil } from './host.js';

/** At someone else's table, after a result: asks about the next match until there is one, or the table closes. */
export async function stayOn(evening: Evening, dialogue: Dialogue): Promise<Destination> {
  const ended = new AbortController();
  let told: string | undefined;
  const tellNews = (): void => {
    const { canAsk, text } = evening.getSnapshot();
    const news = `${text} ${canAsk ? 'Type again to play again, or quit.' : ''}`.trim();
    if (news !== told && !ended.signal.aborted) dialogue.print(news);
    told = news;
  };
  tellNews();
  const following = evening.following().finally(() => ended.abort());
  const unsubscribe = evening.subscribe(() => queueMicrotask(tellNews));
  try {
    await hearUntil(ended.signal, dialogue, (line) =>
      dialogue.printingInputErrors(() =>
        /^(again|r)$/i.test(line) ? evening.ask() : dialogue.print(told ?? ''),
      ),
    );
    if (!ended.signal.aborted) return { to: 'leave' };
    const next = await following;
    if (!next && told !== evening.getSnapshot().text) dialogue.print(evening.getSnapshot().text);
    return next ?? { to: 'leave' };
  } finally {
    unsubscribe();
  }
}
