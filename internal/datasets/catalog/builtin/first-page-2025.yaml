format: 1
name: first-page-2025
about: >-
  One real first page of the nationwide feed, for 2025-11-19. It was saved the evening
  before, while that day was still open, and is too little to compare markets on.
credit: >-
  Korea Agro-Fisheries & Food Trade Corporation (aT), through data.go.kr;
  saved by github.com/1pybb7-prog/geniemarket
# The time of the commit that holds the file; it was measured no later.
measured_at: 2025-11-18T19:47:46+09:00
base_url: https://raw.githubusercontent.com/1pybb7-prog/geniemarket/fb811ea8469153c7a8d002f8049597cfca726519/
files:
  - {name: response.json, sha256: bf7353b132b0ca564ef3a67044dc9c336e3e66ded613d530471fb67f4fb4b5ae}
