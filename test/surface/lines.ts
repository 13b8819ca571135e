// The public surface as lines, each of which states one thing. An addition only adds lines.
import { REASONS } from '../../packages/core/src/reasons.ts';
import { METRICS } from '../../packages/telemetry/src/names.ts';
import { STATUSES } from '../../packages/tasks/src/calls/api-error.ts';
import manifest from '../../package.json' with { type: 'json' };
import { exportLines } from './exports.ts';
import { commandsOf, usageOf } from './product.ts';
import { SCHEMAS } from './schemas/index.ts';

const WORDS = ['description', 'title', 'examples', '$schema'];

/** A shape that users write lists its required keys on one line, since a further one breaks them. */
export function schemaLines(place, schema, isWritten) {
  const inner = (step, shape) => schemaLines(place + step, shape, isWritten);
  const entries = Object.entries(schema).filter(([keyword]) => !WORDS.includes(keyword));
  const lines = entries.flatMap(([keyword, value]) => {
    switch (keyword) {
      case 'properties':
        return Object.entries(value).flatMap(([key, shape]) => inner(`.${key}`, shape));
      case 'definitions':
        return Object.entries(value).flatMap(([name, shape]) => inner(`#${name}`, shape));
      case 'items':
        return inner('[]', value);
      case 'additionalProperties':
        return typeof value === 'object' ? inner('.*', value) : [`${place} is closed`];
      case 'anyOf': {
        // Forms are told apart by their keys, but a lone one keeps its lines when it gains a key.
        const forms = value.filter(({ required }) => required);
        const isNamed = (form) => forms.length > 1 && forms.includes(form);
        return value.flatMap((form) => inner(isNamed(form) ? `(${form.required})` : '', form));
      }
      case 'allOf':
        return value.flatMap((part) =>
          part.if
            ? inner(`(${Object.values(part.if.properties)[0].const})`, part.then)
            : inner('', part),
        );
      case 'required':
        return isWritten ? [] : value.map((key) => `${place} has ${key}`);
      case 'enum':
      case 'type':
        return [value].flat().map((each) => `${place} ${keyword} ${each}`);
      case 'pattern':
        return schema.format ? [] : [`${place} pattern ${value}`];
      default:
        return Math.abs(value) === Number.MAX_SAFE_INTEGER
          ? []
          : [`${place} ${keyword} ${typeof value === 'string' ? value : JSON.stringify(value)}`];
    }
  });
  if (isWritten && schema.properties) lines.push(`${place} requires [${schema.required ?? ''}]`);
  return lines.length > 0 || schema.definitions ? lines : [`${place} is anything`];
}

export function commandLines(commands) {
  return commands.flatMap(([name, { registeredArguments, options }]) => {
    const needs = [
      ...registeredArguments.filter(({ required }) => required).map(usageOf),
      ...options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
    ];
    const parts = [
      ...registeredArguments.map((each, at) => [`${name} ${at + 1}: ${usageOf(each)}`, each]),
      ...options.map((each) => [`${name} ${each.flags}`, each]),
    ];
    return [
      `${name} requires [${needs}]`,
      ...parts.flatMap(([part, { defaultValue, argChoices = [] }]) => [
        defaultValue === undefined ? part : `${part} default ${defaultValue}`,
        ...argChoices.map((choice) => `${part} choice ${choice}`),
      ]),
    ];
  });
}

export function routeLines({ paths, components }) {
  const bodies = new Set();
  const lines = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      const { operationId, security, parameters, requestBody, responses } = operation;
      const route = `${method.toUpperCase()} ${path}`;
      const carried = (what, { content }) =>
        Object.entries(content).map(
          ([type, { schema }]) =>
            `${route} ${what} ${type} ${schema?.$ref?.split('/').at(-1) ?? ''}`,
        );
      bodies.add(requestBody?.content['application/json'].schema.$ref.split('/').at(-1));
      return [
        `${route} is ${operationId}, for ${security[0]?.token ?? 'anyone'}`,
        ...parameters.flatMap((each) =>
          schemaLines(`${route} ${each.in} ${each.name}`, each.schema),
        ),
        ...(requestBody ? carried('takes', requestBody) : []),
        ...Object.entries(responses).flatMap(([status, answer]) => carried(status, answer)),
      ];
    }),
  );
  const shapes = Object.entries(components.schemas);
  return [
    ...lines,
    ...shapes.flatMap(([name, shape]) => schemaLines(name, shape, bodies.has(name))),
  ];
}

export const CODES = {
  reason: REASONS,
  error: Object.entries(STATUSES).map(([code, { http, grpc }]) => `${code} ${http} ${grpc}`),
  metric: Object.values(METRICS).map(({ kind, name }) => `${name} ${kind}`),
};

export function surfaceOf(api) {
  const parts = {
    exports: [
      ...Object.keys(manifest.exports).map((path) => `entry ${path}`),
      ...Object.keys(manifest.bin).map((name) => `bin ${name}`),
      ...exportLines(),
    ],
    commands: commandLines(commandsOf()),
    routes: routeLines(api),
    scene: schemaLines('scene', SCHEMAS.scene, true),
    config: schemaLines('config', SCHEMAS.interlock, true),
    codes: Object.entries(CODES).flatMap(([kind, all]) => all.map((each) => `${kind} ${each}`)),
  };
  const tidy = (lines) => [...new Set(lines.map((line) => line.trim()))].sort();
  return Object.fromEntries(Object.entries(parts).map(([part, lines]) => [part, tidy(lines)]));
}
