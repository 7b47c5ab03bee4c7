import type { ReadReply } from './api.js'

const SPEAKERS = {
  user_message: 'You',
  assistant_message: 'Agent',
  system_message: 'System',
  derived_summary: 'Summary',
}

export function kindText({
  source,
  toolName = 'Tool',
  isError,
}: Pick<ReadReply, 'source' | 'toolName' | 'isError'>): string {
  if (source === 'tool_call') return `${toolName} call`
  return source === 'tool_result' ? `${toolName} ${isError ? 'error' : 'result'}` : SPEAKERS[source]
}

export function timeText(time: number | undefined): string {
  return time === undefined
    ? ''
    : new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}

export function sizeText(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10))
  return `${(bytes / 1024 ** power).toFixed(power > 0 ? 1 : 0)} ${['B', 'KiB', 'MiB', 'GiB'][power]}`
}

export const countText = (count: number): string =>
  count.toLocaleString('en', { notation: 'compact', maximumFractionDigits: 1 })
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
export const shortId = (id: string): string => id.slice(0, id.length > 32 ? 13 : undefined)
