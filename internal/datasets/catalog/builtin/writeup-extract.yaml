format: 1
name: writeup-extract
about: >-
  The extract that the write-up publishes: its 복숭아, 배추, 사과 and 포도 lots of
  2026-08-28, with six fields each.
credit: >-
  Korea Agro-Fisheries & Food Trade Corporation (aT), through data.go.kr;
  saved by github.com/SongT-50/agent-that-refuses-to-guess
# The write-up gives the day and no hour, so this is the latest that it can be.
measured_at: 2026-08-30T23:59:59+09:00
base_url: https://raw.githubusercontent.com/SongT-50/agent-that-refuses-to-guess/ce58ae100480738b3d706d0d6c8b7decd106be1a/_cache/
files:
  # The commit in the address pins the file. The first pull records its hash.
  - {name: demo-2026-08-28.json.gz}
