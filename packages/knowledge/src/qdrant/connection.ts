import { messageOf } from '@interlock/base/errors';
import type { QdrantConfig } from '@interlock/config';
import { QdrantClient, type Schemas } from '@qdrant/js-client-rest';
import { z } from 'zod';
import { KnowledgeError } from '../knowledge-error.ts';

const READ_TIMEOUT_MS = 5_000;
const WRITE_TIMEOUT_MS = 60_000;

type Request<Result> = (client: QdrantClient) => Promise<Result>;

export interface Connection {
  /** Undefined where the collection does not exist. */
  read<Result>(request: Request<Result>): Promise<Result | undefined>;
  /** Resolves once the change can be read. The request must ask to `wait`. */
  write(request: Request<Schemas['UpdateResult']>): Promise<void>;
  /** Creates whatever is missing of a collection and its payload indexes. */
  ensure(name: string, layout: Layout): Promise<void>;
}

export interface Layout {
  readonly settings: Pick<Schemas['CreateCollection'], 'vectors' | 'hnsw_config'>;
  readonly indexes: Readonly<Record<string, Schemas['PayloadFieldSchema']>>;
}

const refusal = z.object({
  status: z.number(),
  data: z
    .object({ status: z.object({ error: z.string() }) })
    .optional()
    .catch(undefined),
});

export function connect({ url, apiKey }: QdrantConfig): Connection {
  const { origin, protocol, pathname } = new URL(url);
  if (apiKey !== undefined && !/^[ -~]*$/.test(apiKey.trim())) {
    const message =
      'vectors.qdrant.api_key holds a character that no header can carry. Copy it again.';
    throw new KnowledgeError('INDEX_UNAVAILABLE', message);
  }
  const clientFor = (timeout: number): QdrantClient =>
    new QdrantClient({
      // Left to itself, the client drops a URL's path and sends port 443 to 6333.
      url: origin,
      prefix: pathname.replace(/\/+$/, ''),
      port: protocol === 'https:' ? 443 : 80,
      // Its `apiKey` option and its version check print warnings outside the log.
      headers: { 'api-key': apiKey },
      checkCompatibility: false,
      timeout,
    });
  const [reader, writer] = [clientFor(READ_TIMEOUT_MS), clientFor(WRITE_TIMEOUT_MS)];

  function fail(error: unknown): never {
    const why = explain(error);
    const message = `Cannot use Qdrant at ${origin}: ${apiKey ? why.replaceAll(apiKey, '***') : why}`;
    throw new KnowledgeError('INDEX_UNAVAILABLE', message);
  }

  async function write(request: Request<Schemas['UpdateResult']>): Promise<void> {
    const { status } = await request(writer).catch(fail);
    if (status !== 'completed') fail(`a write ended as "${status}", not "completed"`);
  }

  return {
    write,
    read: (request) =>
      request(reader).catch((error: unknown) =>
        refusal.safeParse(error).data?.status === 404 ? undefined : fail(error),
      ),
    async ensure(name, { settings, indexes }) {
      const exists = async (): Promise<boolean> =>
        (await reader.collectionExists(name).catch(fail)).exists;
      if (!(await exists())) {
        await writer.createCollection(name, settings).catch(async (error: unknown) => {
          // Another replica may have been first.
          if (!(await exists())) fail(error);
        });
      }
      for (const [field, schema] of Object.entries(indexes)) {
        await write((client) =>
          client.createPayloadIndex(name, { field_name: field, field_schema: schema, wait: true }),
        );
      }
    },
  };
}

function explain(error: unknown): string {
  const { status, data } = refusal.safeParse(error).data ?? {};
  if (status === 401 || status === 403) {
    return `it answered ${status}. Set vectors.qdrant.api_key to a key that may create collections and write.`;
  }
  const why =
    status === undefined
      ? messageOf(error instanceof Error ? (error.cause ?? error) : error)
      : `it answered ${status} ${data?.status.error.slice(0, 300) ?? ''}`.trim();
  return `${why}. Check that it is running and has room, and that vectors.qdrant.url names its HTTP port, usually 6333.`;
}
