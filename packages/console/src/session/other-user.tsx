import type { ReactNode } from 'react';
import { Notice } from '../ui/states.tsx';
import { adoptSession } from './session.ts';

/** Stands in for the page, so that no key or click meant as one person is taken as another's. */
export function OtherUser({ owner, name }: { owner: string; name: string }): ReactNode {
  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          void adoptSession();
        }}
      >
        <h1>Someone else has signed in</h1>
        <Notice tone="bad">
          This window was {owner}’s, and the browser is now signed in as {name}. Nothing was done in
          their name from here.
        </Notice>
        <button className="primary">Continue as {name}</button>
        <a className="button" href="#/sign-in-again">
          Sign in again
        </a>
        <p className="muted small">Drafts are kept for whoever wrote them.</p>
      </form>
    </main>
  );
}
