package catalog

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	maxFileBytes    = 256 << 20 // as it is stored or sent; a full day is 90 MB before gzip
	downloadTimeout = 10 * time.Minute
	downloadTries   = 3
)

// An UnavailableError says that a dataset, or one of its files, cannot be had.
type UnavailableError struct {
	Dataset string
	Err     error
}

func (e *UnavailableError) Error() string { return fmt.Sprintf("cannot get %s: %v", e.Dataset, e.Err) }
func (e *UnavailableError) Unwrap() error { return e.Err }

// A MismatchError says that a file is not the one that was pinned.
type MismatchError struct {
	File      string
	Got, Want string // SHA-256
}

func (e *MismatchError) Error() string {
	return fmt.Sprintf("its SHA-256 is %s, but %s is pinned, so nothing was stored. The file was changed or damaged; get it again", e.Got, e.Want)
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Find is [Load], and also takes a folder by its bare name, or downloads a dataset file from a web address.
func Find(ctx context.Context, address string, o PullOptions) (*Dataset, error) {
	if !isAddress(address) {
		d, err := Load(address)
		if info, _ := os.Stat(address); errors.Is(err, ErrUnknown) && info != nil && info.IsDir() {
			return Load(address + "/")
		}
		return d, err
	}
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.User != nil || !isPath(path.Base(u.Path)) || strings.HasSuffix(u.Path, "/") {
		return nil, errors.New("the address must be that of a dataset file, such as https://example.org/NAME.yaml, and hold no password")
	}
	name := path.Base(u.Path)
	data, err := (&Dataset{Name: strings.TrimSuffix(name, path.Ext(name))}).get(ctx, o, file{Name: name, URL: address})
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxSpecBytes || bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")):
		return nil, fmt.Errorf("%s gives a web page or other large file, and no dataset file; use the address of the raw file", address)
	}
	d, err := parse(data, address, u.ResolveReference(&url.URL{Path: "."}).String())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	return d, nil
}

func isAddress(s string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(s), "://")
	return found && (scheme == "https" || scheme == "http")
}

// check returns a file's content once it has matched its hash. data is that
// content if it was got before.
func (d *Dataset) check(ctx context.Context, o PullOptions, f file, data []byte) (_ []byte, err error) {
	if data == nil {
		if data, err = d.get(ctx, o, f); err != nil {
			return nil, err
		}
	}
	if got := hash(data); got != f.SHA256 {
		return nil, &MismatchError{File: f.Name, Got: got, Want: f.SHA256}
	}
	return data, nil
}

// get reads a file from beside the dataset file if it has no address, or else
// from the mirror if there is one, or else from its address.
func (d *Dataset) get(ctx context.Context, o PullOptions, f file) (data []byte, err error) {
	beside, mirrored := filepath.Join(filepath.Dir(d.path), f.Name), filepath.Join(o.Mirror, d.Name, f.Name)
	switch {
	case f.URL == "" && (o.Mirror == "" || exists(beside)):
		data, err = readFile(beside)
	case o.Mirror != "":
		if data, err = readFile(mirrored); err != nil {
			err = fmt.Errorf("%w\nPut the file there, or pull without a mirror", err)
		}
	default:
		data, err = backoff.Retry(ctx, func() ([]byte, error) {
			return download(ctx, cmp.Or(o.Client, http.DefaultClient), f.URL)
		}, backoff.WithMaxTries(downloadTries))
		if err != nil {
			err = fmt.Errorf("%w\nTry again later, or save the file as DIR/%s/%s and give --mirror DIR", err, d.Name, f.Name)
		}
	}
	if err != nil {
		return nil, &UnavailableError{d.Name, err}
	}
	return data, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := readAll(f)
	return data, errors.Join(err, f.Close())
}

func download(ctx context.Context, client *http.Client, url string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, backoff.Permanent(err)
	}
	// Otherwise the client would unzip a .gz file that a server labels as
	// encoded, and its hash would not match.
	req.Header.Set("Accept-Encoding", "identity")
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer func() { _ = resp.Body.Close() }() // it was only read
	if resp.StatusCode != http.StatusOK {
		err := fmt.Errorf("%s answers %s", url, resp.Status)
		if resp.StatusCode < 500 && resp.StatusCode != http.StatusTooManyRequests {
			err = backoff.Permanent(err)
		}
		return nil, err
	}
	return readAll(resp.Body)
}

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, backoff.Permanent(fmt.Errorf("it is larger than the limit of %d MB; gzip it", maxFileBytes>>20))
	}
	return data, err
}
