// The types of connection. Each is named as its folder is. See docs/adding-a-connector.md.
export { gitea } from './gitea/settings.ts';
export { github } from './github/settings.ts';
export { http } from './http/settings.ts';
export { kafka } from './kafka/settings.ts';
export { postgres } from './postgres/settings.ts';
export { schedule } from './schedule/settings.ts';
export { smtp } from './smtp/settings.ts';
export { zendesk } from './zendesk/settings.ts';
