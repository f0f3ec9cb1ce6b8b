format: 1
title: The write-up's runs of a model, and its code
order: 3
about: |
  These come from llama3.2:3b on Ollama, on one machine, or describe the authors' own code. No data can re-derive them.
  They are listed as published, each with its sample.

claims:
  - id: writeup-prices-cited
    says: The model cited prices in a refusal in {labelled} runs when they were shown with a "do not cite" label, and in {removed} once they were removed.
    reported: &model it needs the authors' agent, model and machine.
    values:
      - {name: labelled, is: 4 of 6}
      - {name: removed, is: 1 of 6}
    sample: {n: 6, unit: runs each}

  - id: writeup-numbers-invented
    says: Once the headline held no statistics, the model invented numbers in {value} runs.
    reported: *model
    values:
      - {is: 0 of 6}
    sample: {n: 6, unit: runs}

  - id: writeup-foreign-script
    says: >-
      When the model words the answer, foreign script appears in {readme} runs according to the README, and in about
      {article} according to an article and to measurements/README.md.
    reported: *model
    values:
      - {name: readme, is: 4 of 6}
      - {name: article, is: 2 of 6}
    sample: {n: 6, unit: runs}
    note: Here the write-up is at odds with itself.

  - id: writeup-verdicts
    says: When code words the answer, the verdict is the expected one in {value} runs, on 3 questions with 4 runs each.
    given: [3, 4]
    reported: *model
    values:
      - {is: 12 of 12}
    sample: {n: 12, unit: runs}

  - id: writeup-retries
    says: The agent gave up in {two} runs with 2 retries, and in {five} with 5. The median number of attempts stays {attempts}.
    given: [2, 5]
    reported: *model
    values:
      - {name: two, is: 2 of 15}
      - {name: five, is: 0 of 15}
      - {name: attempts, is: 1}
    sample: {n: 15, unit: runs each}

  - id: writeup-retry-time
    says: One question took a mean of {two} s with 2 retries and {five} s with 5. Of those runs, {two_failed} and {five_failed} failed.
    given: [2, 5]
    reported: *model
    values:
      - {name: two, is: 34}
      - {name: five, is: 26}
      - {name: two_failed, is: 1 of 3}
      - {name: five_failed, is: 0 of 3}
    sample: {n: 3, unit: runs each}

  - id: writeup-tool-language
    says: The model really called the tool in {korean} runs with a Korean prompt, and in {english} with an English one.
    reported: *model
    values:
      - {name: korean, is: 5 of 6}
      - {name: english, is: 6 of 6}
    sample: {n: 6, unit: runs each}

  - id: writeup-tool-streaming
    says: It called the tool in {with} runs with their SDK's streaming handler, and in {without} without it.
    reported: *model
    values:
      - {name: with, is: 2 of 6}
      - {name: without, is: 5 of 6}
    sample: {n: 6, unit: runs each}

  - id: writeup-web-verdicts
    says: Through the web page, the verdict is the expected one in {value} runs.
    reported: *model
    values:
      - {is: 3 of 3}
    sample: {n: 3, unit: runs}

  - id: writeup-wall-time
    says: The three questions took {first} s in one run and {second} s in another, at {fastest} to {slowest} s a question.
    reported: *model
    values:
      - {name: first, is: 92}
      - {name: second, is: 209}
      - {name: fastest, is: 23}
      - {name: slowest, is: 102}
    sample: {n: 2, unit: runs}

  - id: writeup-single-timing
    says: A single timing stood for the time of a question.
    retracted: withdrawn by its authors, as one draw from 18 to 46 s.
    sample: {n: 1, unit: runs}

  - id: writeup-paraphrase
    says: The model had a problem with paraphrase.
    retracted: withdrawn by its authors, since an earlier fix had solved it.

  - id: writeup-checks
    says: The authors' code has {core} checks on the gate, tools and agent, and {web} on the web path, of which {failed} failed before their review.
    reported: it describes the authors' code, not data.
    values:
      - {name: core, is: 75}
      - {name: web, is: 39}
      - {name: failed, is: 11}
    sample: {n: 1, unit: code bases}
