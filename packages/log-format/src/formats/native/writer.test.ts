import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Random, scratchFolder } from '@verbatim/sample-logs'
import { expect, test } from 'vitest'
import { fileSource, openNativeLog, readLog } from '../../index.js'

const newOptions = () => ({ folder: scratchFolder(), sessionId: 's1', tenantId: 't', projectId: 'p' })
const result = (text) => ({
  type: 'tool_completed',
  toolUseId: 'u',
  toolName: 'bash',
  isError: false,
  result: text,
})
const say = (content) => ({ type: 'message_completed', content })

async function linesAt(path) {
  const lines = []
  for await (const line of readLog(fileSource(path))) lines.push(line)
  return lines
}
const textsAt = async (path) =>
  (await linesAt(path)).flatMap((line) =>
    line.damage ? `damage ${line.seq}` : line.parts.map((part) => part.text),
  )

async function written(options, events) {
  const log = await openNativeLog(options)
  await Promise.all(events.map((event) => log.append(event)))
  await log.close()
  return log.logPath
}

test('writes private, chained records in the order of the calls, and goes on after reopening', async () => {
  const options = newOptions()
  await written(options, [{ type: 'turn_started', turnId: 'one' }, result('a'), { type: 'turn_completed' }])
  const path = await written(options, [say('b')])
  const parts = (await linesAt(path)).flatMap((line) => line.damage ?? line.parts)
  expect(parts).toMatchObject([
    { seq: 3, text: 'a', turnId: 'one' },
    { seq: 5, text: 'b', turnId: undefined },
  ])
  expect(statSync(path).mode & 0o777).toBe(0o600)
})

test.each([
  ['large', [Buffer.alloc(70_000, 'é'), Buffer.from('end')]],
  ['not UTF-8', [Buffer.from([0x61, 0xff])]],
])('spills a result that is %s, byte for byte', async (_kind, chunks) => {
  const options = newOptions()
  const stream = (async function* () {
    yield* chunks
  })()
  const [part] = (await linesAt(await written(options, [result(stream)])))[1].parts
  expect(
    readFileSync(join(options.folder, 's1', 'tool-results', part.sideFile.name)).equals(
      Buffer.concat(chunks),
    ),
  ).toBe(true)
  expect(part.text.length).toBeLessThanOrEqual(2048)
})

test('sets a torn tail aside, and keeps a record that lacks only its line feed', async () => {
  const options = newOptions()
  const path = await written(options, [say('a')])
  truncateSync(path, statSync(path).size - 1)
  await written(options, [say('b')])
  appendFileSync(path, '{"v":1,"type":"mess')
  await written(options, [say('c')])
  expect(await textsAt(path)).toEqual(['a', 'b', 'c'])
  const repair = JSON.parse(readFileSync(path, 'utf8').split('\n')[3])
  expect(repair).toMatchObject({ type: 'log_repaired', seq: 4 })
  expect(readFileSync(join(options.folder, 's1', repair.savedAs), 'utf8')).toBe('{"v":1,"type":"mess')
})

test('a changed record is reported and not served', async () => {
  const path = await written(newOptions(), [say('pay 10'), say('done')])
  writeFileSync(path, readFileSync(path, 'utf8').replace('pay 10', 'pay 99'))
  expect(await textsAt(path)).toEqual(['damage 2', 'done'])
})

test('a record that is slipped in beside a true one is not served', async () => {
  const path = await written(newOptions(), [say('pay 10'), say('done')])
  const line = readFileSync(path, 'utf8').split('\n')[1]
  writeFileSync(path, readFileSync(path, 'utf8').replace(line, line.replace('pay 10', 'pay 99') + line))
  expect(await textsAt(path)).toEqual(['damage 2', 'done'])
})

test('lets in one writer at a time', async () => {
  const options = newOptions()
  const outcomes = await Promise.allSettled([1, 2, 3].map(() => openNativeLog(options)))
  expect(outcomes.map((outcome) => outcome.reason?.code ?? 'open').sort()).toEqual([
    'log_locked',
    'log_locked',
    'open',
  ])
  await outcomes.find((outcome) => outcome.value).value.close()
  expect(await textsAt(await written(options, [say('next')]))).toEqual(['next'])
})

test("refuses bad input and another's log, and loses nothing by it", async () => {
  const options = newOptions()
  const log = await openNativeLog(options)
  await expect(log.append({ type: 'message_completed', text: 'a' })).rejects.toMatchObject({
    code: 'invalid_record',
  })
  await log.append(say('kept'))
  await log.close()
  await expect(log.append(say('late'))).rejects.toMatchObject({ code: 'write_failed' })
  await expect(openNativeLog({ ...options, tenantId: 'other' })).rejects.toMatchObject({
    code: 'scope_mismatch',
  })
  await expect(openNativeLog({ ...options, sessionId: '../out' })).rejects.toMatchObject({
    code: 'invalid_record',
  })
  expect(await textsAt(log.logPath)).toEqual(['kept'])
})

test('a writer that is killed at random moments never loses a record that it called durable', async () => {
  const script = `
    import { writeSync } from 'node:fs'
    import { openNativeLog } from ${JSON.stringify(new URL('../../../dist/index.js', import.meta.url).href)}
    writeSync(1, 'ready\\n')
    const log = await openNativeLog(JSON.parse(process.argv[1]))
    for (let n = 0; ; n++) {
      const text = process.argv[2] + ':' + n + ':'
      const { seq } = await log.append(n % 5 === 4
        ? { type: 'tool_completed', toolUseId: 'u', toolName: 'bash', isError: false, result: text.repeat(15000) }
        : { type: 'message_completed', content: text.repeat(n % 3 ? 1 : 9000) })
      writeSync(1, seq + ' ' + text + '\\n')
    }`
  const random = new Random(1)
  async function killRepeatedly(options) {
    const promised = []
    for (let kill = 0; kill < 50; kill++) {
      const child = spawn(
        process.execPath,
        ['--input-type=module', '-e', script, JSON.stringify(options), `${kill}`],
        { env: {} },
      )
      let output = ''
      child.stdout.on('data', (data) => (output += data))
      const closed = once(child, 'close')
      await once(child.stdout, 'data')
      await sleep(random.below(60))
      child.kill('SIGKILL')
      expect((await closed)[1]).toBe('SIGKILL')
      promised.push(...output.split('\n').slice(1, -1))
    }
    const lines = await linesAt(await written(options, []))
    const spills = readdirSync(join(options.folder, 's1', 'tool-results'))
    expect(lines.filter((line) => line.damage)).toEqual([])
    for (const [seq, text] of promised.map((entry) => entry.split(' '))) {
      const [part] = lines[seq - 1].parts
      expect(
        part.text.startsWith(text) && (!part.sideFile || spills.includes(`${part.sideFile.name}.manifest`)),
      ).toBe(true)
    }
    return promised.length
  }
  const counts = await Promise.all([1, 2, 3, 4].map(() => killRepeatedly(newOptions())))
  expect(Math.max(...counts)).toBeGreaterThan(0)
})
