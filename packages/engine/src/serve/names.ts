export const SERVICES = [
  'gateway',
  'router',
  'context',
  'inference',
  'validator',
  'voter',
  'committer',
] as const;

export type Service = (typeof SERVICES)[number];

/** The sandbox is not one of the services: it runs other people's code, so it shares a process with none. */
export const SANDBOX = 'sandbox';

export const GATEWAY_PORT = 7_400;
