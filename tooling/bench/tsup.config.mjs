export default {
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node26',
  clean: true,
  // The libraries are measured as they are published. Only the sample logs, which have no build, are bundled.
  external: [/^@verbatim\/(?!sample-logs)/, /^@modelcontextprotocol\//, /^@aws-sdk\//],
}
