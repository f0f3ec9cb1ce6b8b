format: 1
name: writeup-days
about: The full days 2026-08-27 and 2026-08-28, as the write-up's authors measured them on 2026-08-30.
credit: >-
  Korea Agro-Fisheries & Food Trade Corporation (aT), through data.go.kr;
  saved by the authors of github.com/SongT-50/agent-that-refuses-to-guess
obtain: >-
  Only the write-up's authors hold these days. With their two files, run: assay import
  2026-08-27.json 2026-08-28.json --as writeup-days --complete day --measured-at 2026-08-30T23:59:59
