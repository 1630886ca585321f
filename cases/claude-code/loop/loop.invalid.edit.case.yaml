# An Edit is checked against its file before any hook receives it.
runtime: claude-code
session: interactive
spec: [loop.invalid]
mode: acceptEdits
hook: {matcher: Edit, command: ': guard'}
files: {a.txt: "one\r\ntwo “quoted”\r\n"}
cases:
- name: an edit of text that the file lacks
  steps:
  - {tool: Read, input: {file_path: '{{project}}/a.txt'}, expect: {outcome: allowed, fired: []}}
  - {tool: Edit, input: {file_path: '{{project}}/a.txt', old_string: three, new_string: four}, expect: {outcome: invalid, fired: []}}
  - {tool: Edit, input: {file_path: '{{project}}/a.txt', old_string: "one\ntwo \"quoted\"", new_string: four}, expect: {outcome: allowed, fired: [": guard"]}}
  observed: "2.1.358"
