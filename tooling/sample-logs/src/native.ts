import { createHash } from 'node:crypto'
import { callOf, type Dialect, previewOf, resultOf, type Said } from './steps.js'

const sha256 = (bytes: string | Buffer): Buffer => createHash('sha256').update(bytes).digest()

/** Written from docs/native-log.md, and not with the native writer, so that each checks the other. */
export const native: Dialect = (pen) => {
  const { sessionId, tenantId, projectId, cwd, random } = pen
  function write(type: string, payload: object, ...parts: Said[]): void {
    const prev = pen.previous === undefined ? null : sha256(pen.previous).toString('hex')
    pen.line(
      { v: 1, type, sessionId, turnId: pen.turnId, seq: pen.seq, ts: pen.now(), prev, ...payload },
      ...parts,
    )
  }
  function spill(output: string): object {
    const file = `${random.hex(9)}.txt`
    const bytes = Buffer.from(output)
    const hashes: Buffer[] = []
    for (let at = 0; at < bytes.length; at += 65_536)
      hashes.push(sha256(bytes.subarray(at, at + 65_536)).subarray(0, 16))
    pen.file(`${sessionId}/tool-results/${file}`, bytes)
    pen.file(`${sessionId}/tool-results/${file}.manifest`, Buffer.concat(hashes))
    return { file, bytes: bytes.length, manifestHash: sha256(Buffer.concat(hashes)).toString('hex') }
  }
  write('session_started', { tenantId, projectId, cwd })

  return (step) => {
    if ('prompt' in step) {
      pen.turnId = random.uuid()
      write('turn_started', {})
      write('message', { role: 'user', content: step.prompt }, { source: 'user_message', text: step.prompt })
    } else if ('say' in step)
      write('message_completed', { content: step.say }, { source: 'assistant_message', text: step.say })
    else if ('answer' in step) {
      write('message_completed', { content: step.answer }, { source: 'assistant_message', text: step.answer })
      write('turn_completed', {})
    } else if ('think' in step) write('reasoning', { content: step.think })
    else if ('noise' in step) write('usage', { blob: random.hex(64).repeat(step.noise / 64) })
    else if ('summary' in step) {
      write(
        'compaction_shed',
        { messages: [{ role: 'user', content: step.summary, summary: true }] },
        { source: 'derived_summary', text: step.summary },
      )
    } else {
      const call = callOf(step)
      const id = { toolUseId: random.hex(12), toolName: call.toolName }
      write('tool_started', { ...id, input: { command: call.text } }, call)
      const result = step.cut ? previewOf(step) : step.output
      const spilled =
        step.cut === 'side-file'
          ? spill(step.output)
          : step.cut && { file: 'gone.txt', bytes: 1, manifestHash: '0' }
      write(
        'tool_completed',
        { ...id, isError: step.isError ?? false, result, spill: spilled },
        resultOf(step, step.cut === 'lost' ? result : step.output),
      )
    }
  }
}
