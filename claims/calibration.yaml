format: 1
title: Calibration of the lead
order: 6
about: |
  Real slips of `fruit-2026`, dealt to markets at random. [docs/methods.md](docs/methods.md#calibration) has the method.

claims:
  - id: calibration-2
    says: >-
      Among two markets, a lead is falsely clear in {wrong} deals, and in {close} close races.
      A doubled market is found clear in {found}, and {covered} intervals cover.
    says_ko: >-
      시장이 두 곳일 때, 우위가 뚜렷하다고 잘못 판정한 경우는 무작위 배분에서 {wrong}회, 접전에서 {close}회입니다. 값을 두 배로 올린 시장은
      {found}회 뚜렷하다고 판정했고, 구간은 {covered}개가 참값을 포함했습니다.
    recorded: reports/published/calibration.json
    values:
      - {name: wrong, at: "result[markets=2].false_lead.k", of: "result[markets=2].false_lead.n", is: 13 of 777}
      - {name: close, at: "result[markets=2].close_race.k", of: "result[markets=2].close_race.n", is: 16 of 810}
      - {name: found, at: "result[markets=2].found.k", of: "result[markets=2].found.n", is: 762 of 798}
      - {name: covered, at: "result[markets=2].covered.k", of: "result[markets=2].covered.n", is: '1,210 of 1,231'}
    sample: {n: 54, unit: pairs}
    measured: 2026-12-25
    seal: f5e27c5d

  - id: calibration-5
    says: >-
      Among five markets, a lead is falsely clear in {wrong} deals, and in {close} close races.
      A doubled market is found clear in {found}, and {covered} intervals cover.
    says_ko: >-
      시장이 다섯 곳일 때, 우위가 뚜렷하다고 잘못 판정한 경우는 무작위 배분에서 {wrong}회, 접전에서 {close}회입니다. 값을 두 배로 올린 시장은
      {found}회 뚜렷하다고 판정했고, 구간은 {covered}개가 참값을 포함했습니다.
    recorded: reports/published/calibration.json
    values:
      - {name: wrong, at: "result[markets=5].false_lead.k", of: "result[markets=5].false_lead.n", is: 2 of 810}
      - {name: close, at: "result[markets=5].close_race.k", of: "result[markets=5].close_race.n", is: 20 of 810}
      - {name: found, at: "result[markets=5].found.k", of: "result[markets=5].found.n", is: 760 of 810}
      - {name: covered, at: "result[markets=5].covered.k", of: "result[markets=5].covered.n", is: '2,931 of 3,007'}
    sample: {n: 54, unit: pairs}
    measured: 2026-12-25
    seal: 4bc4d1a5

  - id: calibration-32
    says: >-
      Among thirty-two markets, a lead is falsely clear in {wrong} deals, and in {close} close races.
      A doubled market is found clear in {found}, and {covered} intervals cover.
    says_ko: >-
      시장이 서른두 곳일 때, 우위가 뚜렷하다고 잘못 판정한 경우는 무작위 배분에서 {wrong}회, 접전에서 {close}회입니다. 값을 두 배로 올린
      시장은 {found}회 뚜렷하다고 판정했고, 구간은 {covered}개가 참값을 포함했습니다.
    recorded: reports/published/calibration.json
    values:
      - {name: wrong, at: "result[markets=32].false_lead.k", of: "result[markets=32].false_lead.n", is: 3 of 805}
      - {name: close, at: "result[markets=32].close_race.k", of: "result[markets=32].close_race.n", is: 25 of 810}
      - {name: found, at: "result[markets=32].found.k", of: "result[markets=32].found.n", is: 742 of 804}
      - {name: covered, at: "result[markets=32].covered.k", of: "result[markets=32].covered.n", is: '16,274 of 16,822'}
    sample: {n: 54, unit: pairs}
    measured: 2026-12-25
    seal: e419b95f
