import { decodeText } from '@interlock/base/text';
import type { ChangeParams } from '@interlock/config';
import type { Repository } from '../repository.ts';
import { maskText } from '../rules/secrets.ts';
import { cut } from '../words.ts';
import type { Change } from './change.ts';
import { MAX_FILE_BYTES } from './text.ts';

/** From the base, so that a change cannot write the standards that it is held to. */
export async function readStandards(
  repository: Repository,
  params: ChangeParams,
): Promise<Pick<Change, 'standards' | 'notes'>> {
  const found: Pick<Change, 'standards' | 'notes'> = { standards: [], notes: [] };
  let room = params.standards_chars;
  for (const path of new Set(params.standards)) {
    const content = await repository.read(path, 'base');
    if (content === undefined) continue;
    if (content === 'too large' || content.length > MAX_FILE_BYTES) {
      found.notes.push(`The standards in ${path} are over 1 MiB, and were not read.`);
      continue;
    }
    const text = maskText(decodeText(content).trim());
    if (text.length > room) {
      found.notes.push(`The model saw only ${room} characters of ${path}: see standards_chars.`);
    }
    if (room > 0) found.standards.push({ path, text: cut(text, room) });
    room = Math.max(0, room - text.length);
  }
  return found;
}
