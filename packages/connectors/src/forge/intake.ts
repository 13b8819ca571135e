import type { Inbound, Memory } from '../webhooks/port.ts';
import { isServed, type Site } from './address.ts';
import { settingOf } from '../link.ts';
import { isSameLogin } from './ask.ts';
import type { Payload } from './delivery.ts';
import { hashFor, eventIn, type Event } from './event.ts';
import { recall, withGlimpse, type Glimpse, type Sighting } from './sightings.ts';

const REMEMBER_MS = 90 * 86_400_000;

export type Intake = (
  payload: Payload,
  nowMs: number,
  from?: 'poll',
) => Promise<Inbound | { dropped: string }>;

/** Turns a payload into its task, by whichever way it came. */
export function intakeOf(site: Site, memory: Memory, login: () => Promise<string>): Intake {
  const { name, settings } = site;
  const isApp = settings.app !== undefined;

  async function isOwn({ sender, isCall }: Event): Promise<boolean> {
    if (!sender) return false;
    if (settings.bot !== undefined)
      return isSameLogin(sender.login, settingOf(site, 'bot', settings.bot));
    // The bot opens and pushes nothing. Where a token's account does, it is a person's too.
    if (isApp ? !sender.login.endsWith('[bot]') : isCall) return false;
    if (!isCall && settings.events === undefined) return false;
    return isSameLogin(sender.login, await login());
  }

  async function turnOf(pull: string, glimpse: Glimpse, nowMs: number): Promise<number | null> {
    const seen = await memory.update<readonly Sighting[]>(
      { name: `pull:${name}:${pull}`, empty: [] },
      (before) => withGlimpse(before, glimpse),
      { expiresAtMs: nowMs + REMEMBER_MS },
    );
    return recall(seen, glimpse)?.turn ?? null;
  }

  return async (value, nowMs, from) => {
    const event = eventIn(value, site.forge);
    const { pull_request: pull, issue, isCall } = event;
    const repo = event.repository?.full_name;
    if (repo !== undefined && !isServed(settings, repo))
      return { dropped: 'Its repository is not among repos.' };
    const isWanted = !(await isOwn(event));
    const input = {
      ...(repo !== undefined && { repo }),
      ...(issue && { number: issue.number }),
      ...(pull && { number: pull.number, head: pull.head.sha }),
    };

    const isReady = pull?.state === 'open' && !pull.draft;
    if (repo !== undefined && pull !== undefined && (isCall || !isReady)) {
      const glimpse = {
        head: pull.head.sha,
        atMs: pull.updated_at ?? 0,
        event: from === 'poll' ? null : `${event.action ?? ''} ${event.before ?? ''}`,
        isReady,
        isWanted,
      };
      const turn = await turnOf(`${repo}#${pull.number}`, glimpse, nowMs);
      if (turn !== null) {
        const key = `${repo}#${pull.number}@${pull.head.sha}${turn === 1 ? '' : `/${turn}`}`;
        return { value, key, input, isUsual: true, ...(settings.events && { identity: key }) };
      }
      if (pull.draft) return { dropped: 'The pull request is a draft.' };
      if (isReady) return { dropped: "It is the bot's own." };
      if (isCall) return { dropped: 'The pull request is closed.' };
    }
    if (!isWanted) return { dropped: "It is the bot's own." };
    return { value, key: hashFor(value), input, isUsual: false };
  };
}
