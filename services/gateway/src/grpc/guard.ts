import { ServerInterceptingCall, type ServerInterceptor } from '@grpc/grpc-js';
import type { Role } from '../api/access.ts';
import { ApiError } from '@interlock/tasks/calls/api-error';
import type { Door } from '../api/door.ts';
import { statusFor } from './calls.ts';

/** The length that each decoded request had on the wire. */
export const sizes = new WeakMap<object, number>();

/** Takes each call that needs a role through the door, before its message is read. */
export function guard(door: Door, roleByPath: ReadonlyMap<string, Role>): ServerInterceptor {
  return ({ path }, call) => {
    const role = roleByPath.get(path);
    if (role === undefined) return new ServerInterceptingCall(call);

    const done = new AbortController();
    const refuse = (error: unknown): void => call.sendStatus(statusFor(door.refusalFor(error)));
    const late = setTimeout(() => {
      refuse(new ApiError('TOO_SLOW', 'The request took too long to arrive. Send it again.'));
    }, door.limits.receiveMs).unref();

    function passes(check: () => void): boolean {
      try {
        check();
        return true;
      } catch (error) {
        refuse(error);
        return false;
      }
    }

    return new ServerInterceptingCall(call, {
      start: (listen) =>
        listen({
          onReceiveMetadata(metadata, next) {
            const authorization = metadata.get('authorization')[0]?.toString();
            if (passes(() => door.enter(authorization, role, done.signal))) next(metadata);
          },
          onReceiveMessage(message: object, next) {
            if (passes(() => door.takeBytes(done.signal, sizes.get(message)))) next(message);
          },
          onReceiveHalfClose(next) {
            clearTimeout(late);
            next();
          },
          onCancel() {
            clearTimeout(late);
            done.abort('done');
          },
        }),
    });
  };
}
