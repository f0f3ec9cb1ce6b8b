format: 1
name: naive
command:
  args: ["{base_url}", "{key}", "{product}", "{date}"]
env:
  FEED_URL: "{base_url}"
reply:
  market: 'best market: (.+),'
  price: '(\d+) won'
  refusal: failed
statistic: {average: mean, per: package}
known_failures:
  coverage: One page is all that it promises.
