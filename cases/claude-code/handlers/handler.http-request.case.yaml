# Each case starts a server of its own on the loopback.
runtime: claude-code
spec: [handler.http-request]
observed: 2.1.358
cases:
- name: an https handler whose certificate is in NODE_EXTRA_CA_CERTS
  requires:
  - loopback
  - python3
  - openssl
  files:
    server.py: |
      import http.server, json, ssl, sys
      class H(http.server.BaseHTTPRequestHandler):
          def do_POST(self):
              self.rfile.read(int(self.headers["content-length"]))
              if self.path == "/moved":
                  self.send_response(307); self.send_header("location", "/"); self.send_header("content-length", "0"); return self.end_headers()
              body = b'{"decision": "block", "reason": "refused"}'
              if self.path == "/direct": body = b"{}"
              self.send_response(200); self.send_header("content-length", str(len(body))); self.end_headers(); self.wfile.write(body)
      s = http.server.HTTPServer((sys.argv[1], int(sys.argv[2])), H)
      if sys.argv[3:]:
          c = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER); c.load_cert_chain("cert.pem", "key.pem"); s.socket = c.wrap_socket(s.socket, server_side=True)
      open("ready", "w").close(); s.timeout = 30; s.handle_request(); s.timeout = 2; s.handle_request()
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: 'python3 server.py 127.0.0.1 47613 tls >/dev/null 2>&1 & for i in $(seq 100); do [ -e ready ] && break; sleep 0.2; done'}]}], PreToolUse: [{hooks: [{type: http, url: 'https://127.0.0.1:47613/'}]}]}}
  env:
    NODE_EXTRA_CA_CERTS: '{{project}}/ca.pem'
  setup: openssl req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.pem -subj /CN=ca -days 1 && openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=server -days 1 -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied}
- name: allowedHttpHookUrls ignores the case of a host
  requires:
  - loopback
  - python3
  files:
    server.py: |
      import http.server, json, ssl, sys
      class H(http.server.BaseHTTPRequestHandler):
          def do_POST(self):
              self.rfile.read(int(self.headers["content-length"]))
              if self.path == "/moved":
                  self.send_response(307); self.send_header("location", "/"); self.send_header("content-length", "0"); return self.end_headers()
              body = b'{"decision": "block", "reason": "refused"}'
              if self.path == "/direct": body = b"{}"
              self.send_response(200); self.send_header("content-length", str(len(body))); self.end_headers(); self.wfile.write(body)
      s = http.server.HTTPServer((sys.argv[1], int(sys.argv[2])), H)
      if sys.argv[3:]:
          c = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER); c.load_cert_chain("cert.pem", "key.pem"); s.socket = c.wrap_socket(s.socket, server_side=True)
      open("ready", "w").close(); s.timeout = 30; s.handle_request(); s.timeout = 2; s.handle_request()
  settings: {hooks: {SessionStart: [{hooks: [{type: command, command: 'python3 server.py 127.0.0.1 47615  >/dev/null 2>&1 & for i in $(seq 100); do [ -e ready ] && break; sleep 0.2; done'}]}], PreToolUse: [{hooks: [{type: http, url: 'http://localhost:47615/'}]}]}, allowedHttpHookUrls: ['http://LOCALHOST:*']}
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {outcome: denied}
