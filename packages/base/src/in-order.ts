/** One slow task holds back the printing of this many finished ones, and then the input. */
const MAX_UNPRINTED = 4_096;

/**
 * Works on up to `width` items at once, and emits each result in the items' order as soon as it
 * can. It reads no further ahead than that, so memory does not grow with the input.
 */
export async function mapInOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<Result>,
  emit: (result: Result) => Promise<void>,
): Promise<void> {
  let [working, unprinted] = [0, 0];
  let printed: Promise<void> = Promise.resolve();
  let wake = (): void => undefined;
  const state = { hasFailed: false };
  const onFailure = (): void => {
    state.hasFailed = true;
    wake();
  };

  try {
    for await (const item of items) {
      [working, unprinted] = [working + 1, unprinted + 1];
      const result = work(item);
      result.then(() => {
        working -= 1;
        wake();
      }, onFailure);
      printed = printed.then(async () => {
        await emit(await result);
        unprinted -= 1;
        wake();
      });
      printed.catch(onFailure);

      while (!state.hasFailed && (working >= width || unprinted >= width + MAX_UNPRINTED)) {
        await new Promise<void>((resolve) => (wake = resolve));
      }
      if (state.hasFailed) break;
    }
  } finally {
    // Rows read before a file broke off are still decided and shown.
    await printed;
  }
}
