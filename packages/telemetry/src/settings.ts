import type { Environment } from '@interlock/base/host';

const PROTOCOLS = ['http/protobuf', 'http/json', 'grpc'] as const;

export type Protocol = (typeof PROTOCOLS)[number];

export interface Settings {
  /** How each signal is exported. Undefined when it is not. */
  readonly traces: Protocol | undefined;
  readonly metrics: Protocol | undefined;
  readonly capturesContent: boolean;
  /** A wrong setting turns its signal off, and stops no service. */
  readonly mistakes: readonly string[];
}

/** What must be known before the SDK is loaded. The SDK reads the other `OTEL_*` variables itself. */
export function settingsOf(env: Environment): Settings {
  const mistakes = new Set<string>();
  const valueOf = (name = ''): string => env[name]?.trim().toLowerCase() ?? '';

  function protocolOf(signal: 'TRACES' | 'METRICS'): Protocol | undefined {
    const nameOf = (what: string): string | undefined =>
      [`OTEL_EXPORTER_OTLP_${signal}_${what}`, `OTEL_EXPORTER_OTLP_${what}`].find(valueOf);
    const [endpoint, protocolName] = [nameOf('ENDPOINT'), nameOf('PROTOCOL')];
    const chooser = `OTEL_${signal}_EXPORTER`;
    const exporters: string[] = valueOf(chooser).match(/[^\s,]+/g) ?? (endpoint ? ['otlp'] : []);
    if (exporters.some((each) => !['otlp', 'none', 'prometheus'].includes(each)))
      mistakes.add(`${chooser} names an exporter that Interlock lacks. Write otlp or none.`);
    if (!exporters.includes('otlp')) return undefined;

    const protocol = PROTOCOLS.find((each) => each === (valueOf(protocolName) || PROTOCOLS[0]));
    if (protocol === undefined) {
      mistakes.add(`${protocolName ?? ''} is unknown. Write one of ${PROTOCOLS.join(', ')}.`);
      return undefined;
    }
    // The SDK would fall back to localhost without a word. The value may hold a password.
    const url = valueOf(endpoint);
    const whole = protocol === 'grpc' && !url.includes('://') ? `https://${url}` : url;
    if (endpoint === undefined || (/^https?:\/\//.test(whole) && URL.canParse(whole)))
      return protocol;
    mistakes.add(`${endpoint} is no URL. Write a whole one, such as http://collector:4318.`);
    return undefined;
  }

  const isOn = valueOf('OTEL_SDK_DISABLED') !== 'true';
  const [traces, metrics] = isOn ? [protocolOf('TRACES'), protocolOf('METRICS')] : [];
  const capture = valueOf('OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT');
  const capturesContent = ['true', 'span_only', 'span_and_event'].includes(capture);
  return { traces, metrics, capturesContent, mistakes: [...mistakes] };
}

export interface TelemetryOptions {
  readonly env: Environment;
  /** Unless `OTEL_SERVICE_NAME` gives another. */
  readonly service: string;
  readonly version: string;
  /** Whether metrics are kept for `scrape`, with no exporter too. */
  readonly isScraped: boolean;
  /** Hears of wrong settings and failed exports. */
  readonly warn: (text: string) => void;
}
