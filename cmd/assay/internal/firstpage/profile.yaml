format: 1
name: first-page client
version: built in
folder: empty # the client has no files of its own

command:
  args: ["{base_url}", "{key}", "{product}", "{date}"]

reply:
  market: '^best market: (.+),'
  price: '(\d+) won a package'
  no_trades: '^no trades'
  refusal: 'the feed failed'

statistic:
  average: mean
  per: package
  rules: published
