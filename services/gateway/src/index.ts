export { examineProvider } from './auth/examine.ts';
export { startApi } from './start-api.ts';
export { startKafkaConnection } from './connections/kafka.ts';
export { createSchedule } from './connections/schedule.ts';
export { fetchMissed } from './connections/missed.ts';
export { startWebhook, type Webhook } from './connections/webhook.ts';
