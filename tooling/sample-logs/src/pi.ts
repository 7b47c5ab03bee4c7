import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { callOf, type Dialect, previewOf, resultOf, type Said } from './steps.js'

export const pi: Dialect = (pen) => {
  const { random } = pen
  let parentId: string | null = null
  function entry(type: string, body: object, id: string, ...parts: Said[]): void {
    pen.line({ type, id, parentId, timestamp: new Date(pen.now()).toISOString(), ...body }, ...parts)
    parentId = id
  }
  function reply(block: object, stopReason: string, ...parts: Said[]): void {
    const usage = { input: random.below(9000), output: random.below(900), cost: { total: random.next() } }
    entry(
      'message',
      { message: { role: 'assistant', content: [block], model: 'sample', usage, stopReason } },
      random.hex(8),
      ...parts,
    )
  }
  pen.line({
    type: 'session',
    version: 3,
    id: pen.sessionId,
    timestamp: new Date(pen.now()).toISOString(),
    cwd: pen.cwd,
  })

  return (step) => {
    if ('prompt' in step) {
      pen.turnId = random.hex(8)
      const message = { role: 'user', content: [{ type: 'text', text: step.prompt }] }
      entry('message', { message }, pen.turnId, { source: 'user_message', text: step.prompt })
    } else if ('say' in step)
      reply({ type: 'text', text: step.say }, 'toolUse', { source: 'assistant_message', text: step.say })
    else if ('answer' in step)
      reply({ type: 'text', text: step.answer }, 'stop', { source: 'assistant_message', text: step.answer })
    else if ('think' in step) reply({ type: 'thinking', thinking: step.think }, 'toolUse')
    else if ('noise' in step)
      entry('custom', { customType: 'sample', data: random.hex(64).repeat(step.noise / 64) }, random.hex(8))
    else if ('summary' in step)
      entry('compaction', { summary: step.summary }, random.hex(8), {
        source: 'derived_summary',
        text: step.summary,
      })
    else {
      const id = `toolu_${random.hex(24)}`
      const call = callOf(step)
      reply({ type: 'toolCall', id, name: call.toolName, arguments: { command: call.text } }, 'toolUse', call)
      const text = step.cut ? previewOf(step) : step.output
      const name = `pi-bash-${random.hex(16)}.log`
      if (step.cut === 'side-file') pen.file(join(tmpdir(), name), step.output)
      const details = step.cut && {
        truncation: { truncated: true, content: text },
        fullOutputPath: `/elsewhere/${name}`,
      }
      const message = {
        role: 'toolResult',
        toolCallId: id,
        toolName: call.toolName,
        content: [{ type: 'text', text }],
        isError: step.isError ?? false,
        details,
      }
      entry('message', { message }, random.hex(8), resultOf(step, step.cut === 'lost' ? text : step.output))
    }
  }
}
