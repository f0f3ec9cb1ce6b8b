package proxy

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"example.org/assay/internal/lazy"
)

var validHost = lazy.Regexp(`^[a-z0-9-]+(\.[a-z0-9-]+)*$`)

// A Canned reply stands in for another service that a tool cannot do without.
type Canned struct {
	// URL is a host and the beginning of a path. Its scheme and port do not matter.
	URL    string `yaml:"url"`
	Status int    `yaml:"status"` // 200 if it is not given
	Type   string `yaml:"type"`   // found from the body if it is not given
	Body   string `yaml:"body"`
}

// Address returns the host and the path, which are empty if the URL is malformed.
func (c Canned) Address() (host, path string) {
	full := c.URL
	if !strings.Contains(full, "://") {
		full = "https://" + full
	}
	u, err := url.Parse(full)
	if err != nil || u.RawQuery != "" {
		return "", ""
	}
	return hostName(u.Host), u.Path
}

// Check reports what would keep the reply from ever being given.
func (c Canned) Check() error {
	switch host, _ := c.Address(); {
	case host == "localhost" || strings.HasPrefix(host, "127."):
		return fmt.Errorf("%s is on this machine, which a tool reaches directly", c.URL)
	case !validHost().MatchString(host):
		return fmt.Errorf("the url %q is not a host and a path with no query, such as https://api.example.com/v1/", c.URL)
	case c.Status != 0 && (c.Status < http.StatusOK || c.Status > 599):
		return fmt.Errorf("the status of %s is %d; choose one from 200 to 599", c.URL, c.Status)
	}
	return nil
}

func (c Canned) matches(r *http.Request) bool {
	host, path := c.Address()
	return hostName(r.Host) == host && strings.HasPrefix(r.URL.Path, path)
}

func (c Canned) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	switch {
	case c.Type != "":
		w.Header().Set("Content-Type", c.Type)
	case jsontext.Value(c.Body).IsValid():
		w.Header().Set("Content-Type", "application/json")
	}
	w.WriteHeader(cmp.Or(c.Status, http.StatusOK))
	_, _ = io.WriteString(w, c.Body) // fails only if the client has left
}
