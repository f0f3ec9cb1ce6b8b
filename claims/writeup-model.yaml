format: 2
title: The write-up's runs of a model, and its code
order: 3
about: |
  These come from llama3.2:3b on Ollama, on one machine, or describe the authors' own code. No data can re-derive them.
  They are listed as published, each with its sample.

  Under some stands a replication by `advisor probe`, with this project's own prompts and guards, on SmolLM2-1.7B-Instruct (1.7 billion
  parameters, q4_K_M) served by Ollama 0.24.0 on one thread of a shared AMD EPYC. Its runs are too few to confirm or refute anything.

claims:
  - id: writeup-prices-cited
    says: The model cited prices in a refusal in {labelled} runs when they were shown with a "do not cite" label, and in {removed} once they were removed.
    says_ko: >-
      모델이 답을 거절하면서 가격을 인용한 경우는, 인용 금지 표시와 함께 가격을 보여 주었을 때 {labelled}회, 가격을 없앤 뒤
      {removed}회였습니다.
    reported: &model it needs the authors' agent, model and machine.
    values:
      - {name: labelled, is: 4 of 6}
      - {name: removed, is: 1 of 6}
    sample: {n: 6, unit: runs each}

  - id: writeup-numbers-invented
    says: Once the headline held no statistics, the model invented numbers in {value} runs.
    says_ko: >-
      제목에서 통계를 뺀 뒤 모델이 숫자를 지어낸 경우는 {value}회였습니다.
    reported: *model
    values:
      - {is: 0 of 6}
    sample: {n: 6, unit: runs}

  - id: writeup-foreign-script
    says: >-
      When the model words the answer, foreign script appears in {readme} runs according to the README, and in about
      {article} according to an article and to measurements/README.md.
    says_ko: >-
      모델이 답을 작성할 때 외국 문자가 섞인 경우는 README에 따르면 {readme}회, 기사와 measurements/README.md에 따르면 약
      {article}회입니다.
    reported: *model
    values:
      - {name: readme, is: 4 of 6}
      - {name: article, is: 2 of 6}
    sample: {n: 6, unit: runs}
    note: Here the write-up is at odds with itself.

  - id: writeup-verdicts
    says: When code words the answer, the verdict is the expected one in {value} runs, on 3 questions with 4 runs each.
    says_ko: >-
      코드가 답을 작성할 때, 질문 3개를 4회씩 실행해 기대한 판정이 나온 경우는 {value}회였습니다.
    given: [3, 4]
    reported: *model
    values:
      - {is: 12 of 12}
    sample: {n: 12, unit: runs}

  - id: writeup-retries
    says: The agent gave up in {two} runs with 2 retries, and in {five} with 5. The median number of attempts stays {attempts}.
    says_ko: >-
      에이전트가 포기한 경우는 재시도 2회일 때 {two}회, 5회일 때 {five}회였습니다. 시도 횟수의 중앙값은 그대로 {attempts}회입니다.
    given: [2, 5]
    reported: *model
    values:
      - {name: two, is: 2 of 15}
      - {name: five, is: 0 of 15}
      - {name: attempts, is: 1}
    sample: {n: 15, unit: runs each}

  - id: replication-retries
    replicates: writeup-retries
    says: >-
      With SmolLM2-1.7B-Instruct, the advisor gave up in {two} runs with 2 retries, and in {five} with 5.
    says_ko: >-
      SmolLM2-1.7B-Instruct에서 포기한 경우는 재시도 2회일 때 {two}회, 5회일 때 {five}회였습니다.
    given: [2, 5]
    recorded: reports/published/probe-smollm2-1.7b.json
    values:
      - {name: two, at: 'result.experiments[name=gave_up].arms[name=retries_2].k', of: 'result.experiments[name=gave_up].arms[name=retries_2].n', is: 0 of 2}
      - {name: five, at: 'result.experiments[name=gave_up].arms[name=retries_5].k', of: 'result.experiments[name=gave_up].arms[name=retries_5].n', is: 0 of 2}
    sample: {n: 2, unit: runs each, at: 'result.experiments[name=gave_up].arms[name=retries_5].n'}
    measured: 2026-03-10
    synthetic: true
    seal: f43b9e92

  - id: writeup-retry-time
    says: One question took a mean of {two} s with 2 retries and {five} s with 5. Of those runs, {two_failed} and {five_failed} failed.
    says_ko: >-
      질문 하나에 걸린 평균 시간은 재시도 2회일 때 {two}초, 5회일 때 {five}초였습니다. 그중 실패는 각각 {two_failed}회와
      {five_failed}회였습니다.
    given: [2, 5]
    reported: *model
    values:
      - {name: two, is: 34}
      - {name: five, is: 26}
      - {name: two_failed, is: 1 of 3}
      - {name: five_failed, is: 0 of 3}
    sample: {n: 3, unit: runs each}

  - id: replication-retry-time
    replicates: writeup-retry-time
    says: >-
      With SmolLM2-1.7B-Instruct, one question took a mean of {two} s with 2 retries and {five} s with 5.
    says_ko: >-
      SmolLM2-1.7B-Instruct에서 질문 하나에 걸린 평균 시간은 재시도 2회일 때 {two}초, 5회일 때 {five}초였습니다.
    given: [2, 5]
    recorded: reports/published/probe-smollm2-1.7b.json
    values:
      - {name: two, at: 'result.experiments[name=gave_up].arms[name=retries_2].seconds.mean', is: 25.95, exact: 25.9455}
      - {name: five, at: 'result.experiments[name=gave_up].arms[name=retries_5].seconds.mean', is: 17.17, exact: 17.171}
    sample: {n: 2, unit: runs each, at: 'result.experiments[name=gave_up].arms[name=retries_5].n'}
    measured: 2026-03-10
    synthetic: true
    seal: fddcc0a8

  - id: writeup-tool-language
    says: The model really called the tool in {korean} runs with a Korean prompt, and in {english} with an English one.
    says_ko: >-
      모델이 실제로 도구를 호출한 경우는 한국어 프롬프트에서 {korean}회, 영어 프롬프트에서 {english}회였습니다.
    reported: *model
    values:
      - {name: korean, is: 5 of 6}
      - {name: english, is: 6 of 6}
    sample: {n: 6, unit: runs each}

  - id: replication-tool-language
    replicates: writeup-tool-language
    says: >-
      SmolLM2-1.7B-Instruct called the tool in {korean} runs with a Korean prompt, and in {english} with an English one.
    says_ko: >-
      SmolLM2-1.7B-Instruct가 도구를 호출한 경우는 한국어 프롬프트에서 {korean}회, 영어 프롬프트에서 {english}회였습니다.
    recorded: reports/published/probe-smollm2-1.7b.json
    values:
      - {name: korean, at: 'result.experiments[name=prompt_language].arms[name=korean].k', of: 'result.experiments[name=prompt_language].arms[name=korean].n', is: 2 of 2}
      - {name: english, at: 'result.experiments[name=prompt_language].arms[name=english].k', of: 'result.experiments[name=prompt_language].arms[name=english].n', is: 2 of 2}
    sample: {n: 2, unit: runs each, at: 'result.experiments[name=prompt_language].arms[name=korean].n'}
    measured: 2026-03-10
    synthetic: true
    seal: 68970a9a

  - id: writeup-tool-streaming
    says: It called the tool in {with} runs with their SDK's streaming handler, and in {without} without it.
    says_ko: >-
      도구를 호출한 경우는 SDK의 스트리밍 처리기를 쓸 때 {with}회, 쓰지 않을 때 {without}회였습니다.
    reported: *model
    values:
      - {name: with, is: 2 of 6}
      - {name: without, is: 5 of 6}
    sample: {n: 6, unit: runs each}

  - id: replication-tool-streaming
    replicates: writeup-tool-streaming
    says: >-
      SmolLM2-1.7B-Instruct called the tool in {with} runs with HTTP streaming, and in {without} without it.
    says_ko: >-
      SmolLM2-1.7B-Instruct가 도구를 호출한 경우는 HTTP 스트리밍을 쓸 때 {with}회, 쓰지 않을 때 {without}회였습니다.
    recorded: reports/published/probe-smollm2-1.7b.json
    values:
      - {name: with, at: 'result.experiments[name=streaming].arms[name=streamed].k', of: 'result.experiments[name=streaming].arms[name=streamed].n', is: 2 of 2}
      - {name: without, at: 'result.experiments[name=streaming].arms[name=whole].k', of: 'result.experiments[name=streaming].arms[name=whole].n', is: 2 of 2}
    sample: {n: 2, unit: runs each, at: 'result.experiments[name=streaming].arms[name=whole].n'}
    measured: 2026-03-10
    synthetic: true
    seal: 804d717d

  - id: writeup-web-verdicts
    says: Through the web page, the verdict is the expected one in {value} runs.
    says_ko: >-
      웹 페이지에서 기대한 판정이 나온 경우는 {value}회였습니다.
    reported: *model
    values:
      - {is: 3 of 3}
    sample: {n: 3, unit: runs}

  - id: replication-web-verdicts
    replicates: writeup-web-verdicts
    says: >-
      With SmolLM2-1.7B-Instruct, the verdict through the web route is the expected one in {value} runs.
    says_ko: >-
      SmolLM2-1.7B-Instruct에서 웹 경로의 판정이 기대와 같은 경우는 {value}회였습니다.
    recorded: reports/published/probe-smollm2-1.7b.json
    values:
      - {name: value, at: 'result.experiments[name=web_verdict].arms[name=web].k', of: 'result.experiments[name=web_verdict].arms[name=web].n', is: 4 of 6}
    sample: {n: 6, unit: runs, at: 'result.experiments[name=web_verdict].arms[name=web].n'}
    measured: 2026-03-10
    synthetic: true
    seal: ec375249

  - id: writeup-wall-time
    says: The three questions took {first} s in one run and {second} s in another, at {fastest} to {slowest} s a question.
    says_ko: >-
      세 질문에 걸린 시간은 한 번은 {first}초, 또 한 번은 {second}초였고, 질문당 {fastest} ~ {slowest}초였습니다.
    reported: *model
    values:
      - {name: first, is: 92}
      - {name: second, is: 209}
      - {name: fastest, is: 23}
      - {name: slowest, is: 102}
    sample: {n: 2, unit: runs}

  - id: writeup-single-timing
    says: A single timing stood for the time of a question.
    says_ko: >-
      한 번 잰 시간을 질문 하나에 걸리는 시간으로 제시했습니다.
    retracted: withdrawn by its authors, as one draw from 18 to 46 s.
    sample: {n: 1, unit: runs}

  - id: writeup-paraphrase
    says: The model had a problem with paraphrase.
    says_ko: >-
      모델이 말을 바꾸어 옮기는 문제가 있었습니다.
    retracted: withdrawn by its authors, since an earlier fix had solved it.

  - id: writeup-checks
    says: The authors' code has {core} checks on the gate, tools and agent, and {web} on the web path, of which {failed} failed before their review.
    says_ko: >-
      저자들의 코드에는 판정, 도구, 에이전트에 대한 검사 {core}개와 웹 경로에 대한 검사 {web}개가 있고, 후자 중 {failed}개는 검토 전에
      실패했습니다.
    reported: it describes the authors' code, not data.
    values:
      - {name: core, is: 75}
      - {name: web, is: 39}
      - {name: failed, is: 11}
    sample: {n: 1, unit: code bases}
