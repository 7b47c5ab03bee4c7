import { callOf, type Dialect, previewOf, resultOf, type Said } from './steps.js'

/** The paginated style, with direct tools. It has no side files. */
export const codex: Dialect = (pen) => {
  const { random } = pen
  const write = (type: string, payload: object, ...parts: Said[]): void =>
    pen.line({ timestamp: new Date(pen.now()).toISOString(), ordinal: pen.seq - 1, type, payload }, ...parts)
  const completed = (item: object, ...parts: Said[]): void =>
    write('event_msg', { type: 'item_completed', turn_id: pen.turnId, item }, ...parts)
  function message(role: 'user' | 'assistant', text: string): void {
    const content = [{ type: role === 'user' ? 'input_text' : 'output_text', text }]
    write(
      'response_item',
      { type: 'message', id: `msg_${random.hex(24)}`, role, content },
      { source: `${role}_message`, text },
    )
    completed({ type: role === 'user' ? 'UserMessage' : 'AgentMessage', content })
  }
  write('session_meta', {
    id: pen.sessionId,
    cwd: pen.cwd,
    originator: 'sample',
    cli_version: '0.0.0',
    history_mode: 'paginated',
  })

  return (step) => {
    if ('prompt' in step) {
      pen.turnId = random.uuid()
      write('event_msg', { type: 'task_started', turn_id: pen.turnId })
      message('user', step.prompt)
    } else if ('say' in step) message('assistant', step.say)
    else if ('answer' in step) {
      message('assistant', step.answer)
      write('event_msg', { type: 'task_complete', turn_id: pen.turnId, last_agent_message: step.answer })
    } else if ('think' in step) {
      completed({ type: 'Reasoning', summary_text: [step.think] })
      write('response_item', {
        type: 'reasoning',
        summary: [{ type: 'summary_text', text: step.think }],
        encrypted_content: random.hex(400),
      })
    } else if ('noise' in step)
      write('turn_context', { cwd: pen.cwd, blob: random.hex(64).repeat(step.noise / 64) })
    else if ('summary' in step)
      write('compacted', { message: step.summary }, { source: 'derived_summary', text: step.summary })
    else {
      const id = `call_${random.hex(24)}`
      const call = callOf(step)
      write(
        'response_item',
        {
          type: 'function_call',
          name: call.toolName,
          arguments: JSON.stringify({ cmd: call.text }),
          call_id: id,
        },
        call,
      )
      const text = step.cut === 'lost' ? `${previewOf(step)}…99 tokens truncated…` : step.output
      const exitCode = step.isError ? 1 : 0
      completed(
        { type: 'CommandExecution', id, aggregated_output: text, exit_code: exitCode },
        resultOf(step, text),
      )
      const output = `Process exited with code ${exitCode}\nOutput:\n${text}`
      write('response_item', { type: 'function_call_output', call_id: id, output }, resultOf(step, output))
    }
  }
}
