import { described, durationMs } from '@interlock/config';
import { z } from 'zod';

export const limits = described({
  attempts: [
    z.int().min(1).max(10).default(3),
    'Tries at a valid answer for each seat, the first included.',
  ],
  turns: [z.int().min(1).max(100).default(12), 'Model calls for each seat, tool calls included.'],
  output_tokens: [z.int().min(1).max(131_072).default(1_024), 'For one answer.'],
  passages: [z.int().min(1).max(50).default(3), 'Passages of knowledge in a prompt.'],
  examples: [z.int().min(0).max(50).default(5), 'Nearest examples in a prompt.'],
  deadline: [
    durationMs.prefault('10m'),
    'From admission. Time in a backlog, or with the process down, does not count.',
  ],
}).transform(({ output_tokens, deadline, ...rest }) => ({
  ...rest,
  attempts: Math.min(rest.attempts, rest.turns),
  outputTokens: output_tokens,
  deadlineMs: deadline,
}));
