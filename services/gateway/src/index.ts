export { examineProvider } from './auth/examine.ts';
export { startApi } from './start-api.ts';
export {
  createSchedule,
  fetchMissed,
  startKafkaConnection,
  startWebhook,
  type Webhook,
} from './connections/index.ts';
