// A cluster's servers in interlock.yaml.
import { brokers, kafkaAccess } from './connections.ts';
import { duration, flag, object, oneOf, text, toldIn, whole } from './shapes.ts';

const kafka = object({
  'brokers!': [brokers, '`host:port` addresses. One item may hold several, with commas between.'],
  ...kafkaAccess,
  topic_prefix: [text, "Starts every topic's name.", 'interlock.'],
  create_topics: [flag, 'Creates topics, on first use and in `provision`.', true],
  partitions: [whole(1, 1_024), 'For created topics. It caps the replicas that get work.', 12],
  replication_factor: [whole(1, 9), "For created topics. By default, the broker's."],
  session_timeout: [duration, 'How long a silent process keeps its partitions.', '30s'],
});

const ssl = object({
  ca: [text, 'The PEM file of a private authority.'],
  cert: [text, 'The PEM file of a client certificate.'],
  key: [text, 'The PEM file of its key.'],
});

const sasl = object({
  'mechanism!': [oneOf('plain', 'scram-sha-256', 'scram-sha-512'), 'How to log in.'],
  'username!': [text, 'The Kafka user.'],
  'password!': [text, "That user's password."],
});

const mongodb = object({
  'url!': [text, 'A replica set or a sharded cluster. The path names the database.'],
});

const qdrant = object({
  'url!': [text, 'The HTTP port, usually 6333.'],
  api_key: [text, 'A key that may create collections and write.'],
  collection: [text, "The start of each collection's name.", 'interlock'],
});

export const SERVERS = {
  bus: toldIn('kafka.md#settings', object({ 'kafka!': [kafka, 'A Kafka cluster.'] })),
  ssl: toldIn('kafka.md#settings', ssl),
  sasl: toldIn('kafka.md#settings', sasl),
  store: toldIn('stores.md', object({ 'mongodb!': [mongodb, 'A MongoDB database.'] })),
  vectors: toldIn('stores.md', object({ 'qdrant!': [qdrant, 'A Qdrant server.'] })),
};
