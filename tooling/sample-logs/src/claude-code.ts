import { callOf, type Dialect, previewOf, resultOf, type Said } from './steps.js'

export const claudeCode: Dialect = (pen) => {
  const { sessionId, cwd, random } = pen
  let parentUuid: string | null = null
  function chained(type: string, body: object, uuid: string, ...parts: Said[]): void {
    const timestamp = new Date(pen.now()).toISOString()
    pen.line(
      {
        parentUuid,
        isSidechain: false,
        type,
        ...body,
        uuid,
        timestamp,
        cwd,
        sessionId,
        version: '2.1.0',
        gitBranch: 'main',
      },
      ...parts,
    )
    parentUuid = uuid
  }
  function reply(block: object, stop: string, ...parts: Said[]): void {
    const usage = {
      input_tokens: random.below(9000),
      cache_read_input_tokens: random.below(90_000),
      output_tokens: random.below(900),
    }
    const message = {
      id: `msg_${random.hex(24)}`,
      role: 'assistant',
      model: 'sample',
      content: [block],
      stop_reason: stop,
      usage,
    }
    chained('assistant', { message, requestId: `req_${random.hex(24)}` }, random.uuid(), ...parts)
  }
  pen.line({ type: 'file-history-snapshot', messageId: random.uuid(), snapshot: { trackedFileBackups: {} } })

  return (step) => {
    if ('prompt' in step) {
      pen.line({ type: 'queue-operation', operation: 'enqueue', sessionId, content: step.prompt })
      pen.turnId = random.uuid()
      chained('user', { message: { role: 'user', content: step.prompt } }, pen.turnId, {
        source: 'user_message',
        text: step.prompt,
      })
    } else if ('say' in step)
      reply({ type: 'text', text: step.say }, 'tool_use', { source: 'assistant_message', text: step.say })
    else if ('answer' in step)
      reply({ type: 'text', text: step.answer }, 'end_turn', {
        source: 'assistant_message',
        text: step.answer,
      })
    else if ('think' in step)
      reply({ type: 'thinking', thinking: step.think, signature: random.hex(200) }, 'tool_use')
    else if ('noise' in step)
      chained(
        'progress',
        { data: { type: 'hook_progress', blob: random.hex(64).repeat(step.noise / 64) } },
        random.uuid(),
      )
    else if ('summary' in step) {
      chained('system', { subtype: 'compact_boundary', content: 'Conversation compacted' }, random.uuid())
      const message = { role: 'user', content: step.summary }
      chained('user', { message, isCompactSummary: true }, random.uuid(), {
        source: 'derived_summary',
        text: step.summary,
      })
    } else {
      const id = `toolu_${random.hex(24)}`
      const call = callOf(step)
      reply({ type: 'tool_use', id, name: call.toolName, input: { command: call.text } }, 'tool_use', call)
      let content = step.output
      if (step.cut === 'lost') content = `${previewOf(step)}\n... [99 lines truncated] ...`
      if (step.cut === 'side-file') {
        const path = `${sessionId}/tool-results/${random.hex(9)}.txt`
        pen.file(path, step.output)
        content = `<persisted-output>\nOutput too large. Full output saved to: /elsewhere/${path}\n\n${previewOf(step)}\n</persisted-output>`
      }
      const message = {
        role: 'user',
        content: [{ type: 'tool_result', tool_use_id: id, content, is_error: step.isError }],
      }
      const toolUseResult = { stdout: content.slice(0, 30_000).toWellFormed(), stderr: '' }
      chained(
        'user',
        { message, toolUseResult },
        random.uuid(),
        resultOf(step, step.cut === 'lost' ? content : step.output),
      )
    }
  }
}
