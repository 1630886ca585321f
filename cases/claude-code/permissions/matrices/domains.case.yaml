# Domain rules against URLs, and the hosts that need no rule.
runtime: claude-code
spec: [rule.domain]
observed: 2.1.358
cases:
- name: documentation hosts that need no rule
  settings: {skipWebFetchPreflight: true}
  steps:
  - {tool: WebFetch, input: {url: 'https://platform.claude.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://code.claude.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://modelcontextprotocol.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://github.com/anthropics/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://agentskills.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://en.cppreference.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.oracle.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://learn.microsoft.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://developer.mozilla.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://go.dev/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://pkg.go.dev/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://go.dev/doc/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://go.dev/ref/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.php.net/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.swift.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://kotlinlang.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://ruby-doc.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://doc.rust-lang.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.typescriptlang.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://react.dev/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://angular.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://vuejs.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://nextjs.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://expressjs.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://nodejs.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://bun.sh/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://jquery.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://getbootstrap.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://tailwindcss.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://d3js.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://threejs.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://redux.js.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://webpack.js.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://jestjs.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://reactrouter.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.djangoproject.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://flask.palletsprojects.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://fastapi.tiangolo.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://pandas.pydata.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://numpy.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.tensorflow.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://pytorch.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://scikit-learn.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://matplotlib.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://requests.readthedocs.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://jupyter.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://laravel.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://symfony.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://wordpress.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://wordpress.org/documentation/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.spring.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://hibernate.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://tomcat.apache.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://gradle.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://maven.apache.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://asp.net/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://dotnet.microsoft.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://nuget.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://blazor.net/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://reactnative.dev/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.flutter.dev/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://developer.apple.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://developer.android.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://keras.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://spark.apache.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://huggingface.co/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://huggingface.co/docs/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.kaggle.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://www.kaggle.com/docs/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.mongodb.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://redis.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.postgresql.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://dev.mysql.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.sqlite.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://graphql.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://prisma.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.aws.amazon.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://cloud.google.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://kubernetes.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.docker.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.terraform.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://www.ansible.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://vercel.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://vercel.com/docs/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.netlify.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://devcenter.heroku.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://cypress.io/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://selenium.dev/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.unity.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.unrealengine.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://git-scm.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://nginx.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://httpd.apache.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.stripe.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://docs.getdbt.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://dev.wix.com/docs/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://github.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://docs.rs/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://docs.anthropic.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://claude.com/docs/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://stackoverflow.com/', prompt: x}, expect: {outcome: asked}}
- name: deny WebFetch(domain:example.com) over hosts
  settings: {permissions: {deny: ['WebFetch(domain:example.com)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: deny WebFetch(domain:*.example.com) over hosts
  settings: {permissions: {deny: ['WebFetch(domain:*.example.com)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: deny WebFetch(domain:example.*) over hosts
  settings: {permissions: {deny: ['WebFetch(domain:example.*)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: deny WebFetch(domain:*) over hosts
  settings: {permissions: {deny: ['WebFetch(domain:*)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: denied, by: rule}}
- name: deny WebFetch(example.com) over hosts
  settings: {permissions: {deny: [WebFetch(example.com)]}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: deny WebFetch(https://example.com/*) over hosts
  settings: {permissions: {deny: ['WebFetch(https://example.com/*)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: deny WebFetch(domain:a.*.com) over hosts
  settings: {permissions: {deny: ['WebFetch(domain:a.*.com)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: denied, by: rule}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: allow WebFetch(domain:example.com) over hosts
  settings: {permissions: {allow: ['WebFetch(domain:example.com)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: allow WebFetch(domain:*.example.com) over hosts
  settings: {permissions: {allow: ['WebFetch(domain:*.example.com)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: asked}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
- name: allow WebFetch(domain:*) over hosts
  settings: {permissions: {allow: ['WebFetch(domain:*)']}}
  steps:
  - {tool: WebFetch, input: {url: 'https://example.com/a', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://EXAMPLE.com:8443/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://example.com./', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://a.example.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://a.b.example.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://example.org/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'https://notexample.com/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: 'http://127.0.0.1:9/', prompt: x}, expect: {outcome: allowed}}
  - {tool: WebFetch, input: {url: not a url, prompt: x}, expect: {outcome: invalid}}
  - {tool: WebFetch, input: {url: 'https://docs.python.org/3/', prompt: x}, expect: {outcome: allowed}}
