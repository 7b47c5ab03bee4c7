import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { builtInFormats, type LogFormat } from '@verbatim/log-format'
import { AppError, messageOf } from '@verbatim/retention/errors'
import * as z from 'zod/mini'

export interface Config {
  readonly formats: readonly LogFormat[]
  /** Folders of logs, beyond those that the formats name. */
  readonly homes: readonly string[]
}

/** It can load code, so it is read from the user's own folder and never from a repository. */
export function readConfig(file: string): Config {
  const { homes = [], formats = [] } = parse(file)
  const expanded = (path: string): string => path.replace(/^~(?=$|[\\/])/, homedir)
  const added = formats.map((specifier) => loadFormat(expanded(specifier), file))
  return {
    formats: [
      ...builtInFormats.filter(({ name }) => !added.some((format) => format.name === name)),
      ...added,
    ],
    homes: homes.map((path) => resolve(dirname(file), expanded(path))),
  }
}

function parse(file: string): { homes?: string[]; formats?: string[] } {
  const paths = z.optional(z.array(z.string().check(z.minLength(1))))
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(file)).trim() || '{}')
  } catch (error) {
    throw new AppError(`${file} cannot be read as UTF-8 JSON (${messageOf(error)}). Mend it or remove it.`)
  }
  const parsed = z.strictObject({ homes: paths, formats: paths }).safeParse(json)
  if (parsed.success) return parsed.data
  const issue = parsed.error.issues[0]
  const field = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path.join('.')
  throw new AppError(
    `${file} is wrong at ${field || 'its top'}. It may hold "homes" and "formats", each a list of paths.`,
  )
}

function loadFormat(specifier: string, configFile: string): LogFormat {
  const beside = resolve(dirname(configFile), specifier)
  let loaded: Record<string, unknown>
  try {
    loaded = Object(createRequire(configFile)(existsSync(beside) ? beside : specifier))
  } catch (error) {
    throw new AppError(
      `The format ${specifier} cannot be loaded (${messageOf(error).split('\n')[0]}). Mend it, or remove it from ${configFile}.`,
    )
  }
  const format = [loaded.default, loaded, ...Object.values(loaded)].find(isFormat)
  if (format) return format
  throw new AppError(
    `${specifier} exports no format with a name, version, detect and decode. Mend it, or remove it from ${configFile}.`,
  )
}

function isFormat(value: unknown): value is LogFormat {
  const { name, version, detect, decode } = Object(value)
  return (
    typeof name === 'string' &&
    typeof version === 'number' &&
    typeof detect === 'function' &&
    typeof decode === 'function'
  )
}
