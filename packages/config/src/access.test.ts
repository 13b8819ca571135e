import { expect, it } from 'vitest';
import { resolveAccess } from './index.ts';
import { parseConfig } from '@interlock/project/config';

const OIDC = { issuer: 'https://id.example', client_id: 'a', roles: { review: ['support'] } };
const parsed = (access) => parseConfig(JSON.stringify({ models: {}, access }));
const named = (name) => ({ tokens: [{ name, token: 't', roles: ['read'] }] });

it.each([
  [named(' oidc:ana'), 'Choose another name'],
  [{ oidc: { ...OIDC, issuer: 'http://id.example' } }, 'https URL'],
  [{ oidc: { ...OIDC, issuer: 'http://127.0.0.1.example' } }, 'https URL'],
  [{ oidc: { ...OIDC, client_secret: 'hunter2' } }, 'Keep it in the environment'],
  [{ oidc: { ...OIDC, scopes: ['email groups'] } }, 'an item of its own'],
  [{ oidc: { ...OIDC, roles: { review: [] } } }, 'Nobody could sign in'],
  [{ oidc: { ...OIDC, roles: { reviewer: ['support'] } } }, 'reviewer'],
  [{ session_lifetime: 12 }, 'a number and a unit'],
])('refuses %j', (access, words) => {
  const told = JSON.stringify(parsed(access).problems);
  expect(told).toContain(words);
  expect(told).not.toContain('hunter2');
});

it.each([
  [named('${X}'), 'oidc:ana', 'access.tokens'],
  [{ oidc: { ...OIDC, issuer: '${X}' } }, 'http://id.example', 'access.oidc.issuer'],
  [{ url: '${X}' }, 'interlock.example', 'access.url'],
  [{ oidc: { ...OIDC, client_secret: '${X}' } }, '', 'access.oidc.client_secret'],
])('checks %j again once the environment is read', (access, X, place) => {
  expect(() => resolveAccess(parsed(access).value.access, { X })).toThrow(place);
});
