export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const timeOf = (atMs: number): string => new Date(atMs).toISOString();
