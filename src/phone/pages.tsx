/* Pages of a few words. */
import { type ReactNode, useState } from 'react';
import type { TableError } from '../net/requests.js';
import { NOT_SENT } from '../viewer/wording/remarks.js';
import { Button } from './button.js';
import { useTap } from './taps.js';

export const WAITING_FOR_TABLE = 'The table is not open just now. Waiting for it to come back…';

interface PageProps {
  readonly heading: string;
  readonly problem?: string;
  /** They go at the very top, where no other screen has anything to tap. */
  readonly links?: ReactNode;
  readonly children?: ReactNode;
}

export function TitlePage({ heading, problem, links, children }: PageProps): ReactNode {
  return (
    <main className="page">
      <nav className="links">{links}</nav>
      <h1>Go Boom!</h1>
      <h2 aria-live="polite">{heading}</h2>
      {children}
      <p role="alert" className="trouble" hidden={!problem}>
        {problem}
      </p>
    </main>
  );
}

export function NoTable({ isSaved }: { readonly isSaved?: boolean }): ReactNode {
  return (
    <TitlePage heading={isSaved ? `The match is saved. ${WAITING_FOR_TABLE}` : WAITING_FOR_TABLE}>
      <p className="aside">
        If the computer is showing its code, scan it again. Its address may have changed.
      </p>
    </TitlePage>
  );
}

/** For a page that was left open while the host's game was updated. */
export function OutOfDate(): ReactNode {
  return (
    <TitlePage heading="This page does not understand the table. The game may have been updated.">
      <Button onClick={() => location.reload()}>Reload</Button>
    </TitlePage>
  );
}

export interface Confirmation {
  readonly question: string;
  readonly yes: string;
  run(): Promise<unknown>;
}

export const failureText = (error: TableError): string => (error.status ? error.message : NOT_SENT);

/** Its yes is at the bottom, far from whatever was tapped to ask, and the second half of a double tap is no answer. */
export function AskFirst({
  confirmation,
  onClose,
}: {
  readonly confirmation: Confirmation;
  readonly onClose: () => void;
}): ReactNode {
  const tap = useTap(confirmation);
  const [problem, setProblem] = useState<string>();
  const run = (): unknown =>
    confirmation.run().then(onClose, (error: TableError) => setProblem(failureText(error)));
  return (
    <TitlePage heading={confirmation.question} problem={problem}>
      <Button onClick={onClose}>No, go back</Button>
      <footer>
        <Button className="big quiet" onClick={() => tap({ run })}>
          {confirmation.yes}
        </Button>
      </footer>
    </TitlePage>
  );
}
