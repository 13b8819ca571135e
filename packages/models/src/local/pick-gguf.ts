import { misconfigured } from '../model-error.ts';

/** Best first: about 4.5 bits a weight is where small files still answer well. */
const QUANTISATIONS = ['Q4_K_M', 'Q5_K_M', 'Q4_K_S', 'Q4_0', 'Q6_K', 'Q8_0', 'F16', 'BF16', 'FP16'];
const SHARD = /-(\d{5})-of-(\d{5})\.gguf$/i;

/** Every file of a split model, the first one first. */
export function shardsOf(file: string): string[] {
  const count = SHARD.exec(file)?.[2];
  if (count === undefined) return [file];
  return Array.from({ length: Number(count) }, (_, index) =>
    file.replace(SHARD, `-${String(index + 1).padStart(5, '0')}-of-${count}.gguf`),
  );
}

/** Undefined when the repository has no GGUF model at all. */
export function pickGguf(
  repo: string,
  files: readonly string[],
  wanted: string | undefined,
): string | undefined {
  const models = files
    .filter((file) => /\.gguf$/i.test(file) && !/mmproj|imatrix\.gguf$/i.test(file))
    .filter((file) => shardsOf(file)[0] === file)
    .sort((a, b) => a.length - b.length);
  const having = (quantisation: string): string[] =>
    models.filter((file) => {
      const stem = file.replace(SHARD, '.gguf').slice(0, -'.gguf'.length).toUpperCase();
      return ['-', '.', '_', '/'].some((mark) => `/${stem}`.endsWith(mark + quantisation));
    });

  const [picked] = (wanted === undefined ? QUANTISATIONS : [wanted.toUpperCase()]).flatMap(having);
  if (picked !== undefined || models.length === 0) return picked;
  if (wanted === undefined && models.length === 1) return models[0];
  throw misconfigured(
    `${repo} has no ${wanted ?? 'usual'} quantisation. ` +
      `Write ${repo}/FILE with one of: ${models.slice(0, 30).join(', ')}.`,
  );
}
