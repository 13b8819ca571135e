import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import mark from '../mark.svg';
import { useDraftKeys } from '../drafts/store.ts';
import { replacePlace } from '../place.ts';
import { Notice } from '../ui/states.tsx';
import { signIn } from './session.ts';

const FAILURES = new Map([
  ['denied', 'The identity provider refused the sign-in.'],
  ['expired', 'That sign-in took too long, or began in another browser. Try again.'],
  ['no_role', 'Your account has no role here. Ask whoever runs Interlock for one.'],
  ['provider', "The identity provider did not answer as it should. The gateway's log says why."],
]);

export function SignIn({ hasOidc, path }: { hasOidc: boolean; path: string }): ReactNode {
  const [token, setToken] = useState('');
  const hasDrafts = useDraftKeys().length > 0;
  const [page = '', detail = ''] = path.split('/');
  const { mutate, error, isPending } = useMutation({
    async mutationFn(proof: { token: string } | { code: string }) {
      await signIn('code' in proof ? 'link' : 'token', proof);
      if (page.startsWith('sign-in')) replacePlace('#/');
    },
    onError(_error, proof) {
      // A link that was used before still opens the console for whoever used it.
      if ('code' in proof) replacePlace('#/');
    },
  });
  useEffect(() => {
    if (page === 'sign-in') mutate({ code: detail });
  }, [page, detail, mutate]);
  const failure = error?.message ?? (page === 'sign-in-failed' ? FAILURES.get(detail) : undefined);
  const back = new URLSearchParams({ to: page.startsWith('sign-in') ? '#/' : location.hash });

  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          mutate({ token: token.trim() });
        }}
      >
        <img src={mark} alt="" width={36} height={36} />
        <h1>Sign in to Interlock</h1>
        {failure !== undefined && <Notice tone="bad">{failure}</Notice>}
        {hasDrafts && (
          <Notice tone="plain">Your drafts are kept. Sign in again to carry on.</Notice>
        )}
        {hasOidc && (
          <a className="button primary" href={`auth/oidc?${back.toString()}`}>
            Continue with single sign-on
          </a>
        )}
        <label className="field">
          <span>Token</span>
          <input
            type="password"
            autoComplete="current-password"
            autoFocus={!hasOidc}
            required
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
        </label>
        <button className={hasOidc ? '' : 'primary'} disabled={isPending}>
          Sign in
        </button>
        <p className="muted small">
          Tokens are under <code>access.tokens</code> in <code>interlock.yaml</code>. With none
          there, <code>interlock serve</code> prints a link that signs you in.
        </p>
      </form>
    </main>
  );
}
