// Package mcp offers the advisor to any client of the Model Context Protocol.
//
// Every tool that can give a price goes through the advisor, and so through the
// evidence gate. A refusal is an ordinary result, not a tool error, and holds no
// price. The structured content is the JSON of "advisor ask --format json".
package mcp

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.org/assay/cmd/advisor/internal/agent"
	"example.org/assay/cmd/advisor/internal/question"
	"example.org/assay/datasets/lots"
	"example.org/assay/internal/lang"
	"example.org/assay/reports"
)

const instructions = `Compares the prices seen at Korea's wholesale produce auctions, by settlement date. ` +
	`Give the user the headline as it is, with the warnings, and above all any words listed as unread. A refusal means that the evidence is not enough: ` +
	`pass on its reason and remedy, and do not supply a price or a market from elsewhere.`

// Serve speaks the protocol on a pair of streams, until the client closes its
// side or ctx ends. Errors that clients are not told about go to report.
func Serve(ctx context.Context, a *agent.Advisor, in io.Reader, out io.Writer, version string, report func(error)) error {
	schema, err := jsonschema.For[compareArguments](nil)
	if err != nil {
		return err
	}
	// A slice is inferred as ["null", "array"], and some hosts reject a list of types.
	schema.Properties["markets"].Type, schema.Properties["markets"].Types = "array", nil
	compare := describe(agent.CompareTool, "Rank the markets for one product on one day by median won/kg, or refuse and say why. "+
		"Markets that are named are also compared on the same goods over two weeks.")
	compare.InputSchema = schema
	// Some hosts fail every prompt if a tool's schema has no "properties", and the inferred one leaves out an empty list.
	holdings := describe(agent.HoldingsTool, "List the days and products that can be answered. It gives no prices.")
	holdings.InputSchema = map[string]any{"type": "object", "properties": map[string]any{}, "additionalProperties": false}

	server := sdk.NewServer(&sdk.Implementation{Name: "advisor", Version: version}, &sdk.ServerOptions{Instructions: instructions})
	server.AddReceivingMiddleware(dropNullMarkets)
	t := tools{a, report}
	sdk.AddTool(server, describe("ask", "Answer a grower's question in Korean or English about prices by market or auction house, their trend or the volume, or ask back."), t.ask)
	sdk.AddTool(server, compare, t.compare)
	sdk.AddTool(server, holdings, t.holdings)
	replies := &lineWriter{w: out}
	err = server.Run(ctx, &sdk.IOTransport{Reader: wellFormed(server, in, replies), Writer: replies})
	if ctx.Err() != nil || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// dropNullMarkets lets a client send null for no markets, though the schema does not offer that.
func dropNullMarkets(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, r sdk.Request) (sdk.Result, error) {
		var arguments map[string]jsontext.Value
		if call, ok := r.(*sdk.CallToolRequest); ok && call.Params != nil && json.Unmarshal(call.Params.Arguments, &arguments) == nil && arguments["markets"].Kind() == 'n' {
			delete(arguments, "markets")
			call.Params.Arguments, _ = json.Marshal(arguments) // it was JSON a moment ago
		}
		return next(ctx, method, r)
	}
}

func describe(name, description string) *sdk.Tool {
	return &sdk.Tool{
		Name: name, Description: description,
		Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)},
	}
}

type tools struct {
	advisor *agent.Advisor
	report  func(error)
}

type askArguments struct {
	Question string `json:"question" jsonschema:"the user's own words, such as: 8월 14일 포도 어디에 낼까?"`
}

func (t tools) ask(ctx context.Context, _ *sdk.CallToolRequest, in askArguments) (*sdk.CallToolResult, any, error) {
	return t.reply(t.advisor.Ask(ctx, in.Question))
}

type compareArguments struct {
	Product  string   `json:"product" jsonschema:"one product, in Korean or English, such as 포도"`
	Date     string   `json:"date,omitempty" jsonschema:"the settlement date as YYYY-MM-DD; the latest usable day if left out"`
	Variety  string   `json:"variety,omitempty" jsonschema:"only this variety, such as 샤인마스캇"`
	PackKg   float64  `json:"pack_kg,omitempty" jsonschema:"only packages of this many kilograms"`
	Markets  []string `json:"markets,omitempty" jsonschema:"only these markets, such as 서울가락 and 대구북부"`
	Origin   string   `json:"origin,omitempty" jsonschema:"only lots from this town or province, such as 김천"`
	Grade    string   `json:"grade,omitempty" jsonschema:"only this grade, such as 특, where the data has grades"`
	Recent   bool     `json:"recent,omitempty" jsonschema:"lead with which market paid more for the same goods over the two weeks up to the date; use it for questions about the coming days, and say that it is no forecast"`
	Trend    bool     `json:"trend,omitempty" jsonschema:"lead with whether the price rose or fell over the two weeks up to the date; it is no forecast"`
	Volume   bool     `json:"volume,omitempty" jsonschema:"lead with the day's volume"`
	Houses   bool     `json:"houses,omitempty" jsonschema:"lead with what each auction house paid that day"`
	Language string   `json:"language,omitempty" jsonschema:"ko (the default) or en"`
}

func (t tools) compare(ctx context.Context, _ *sdk.CallToolRequest, in compareArguments) (*sdk.CallToolResult, any, error) {
	q := question.Question{
		English: in.Language == string(lang.English), Intent: question.Ranking, Recent: in.Recent,
		Product: in.Product, Date: lots.Date(in.Date), Variety: in.Variety, PackKg: in.PackKg, Markets: in.Markets, Origin: in.Origin, Grade: in.Grade,
	}
	switch {
	case in.Trend:
		q = q.As(question.Trend)
	case in.Volume:
		q.Intent, q.ByHouse = question.Volume, in.Houses
	case in.Houses:
		q.Intent = question.Houses
	case in.Recent:
		q.Intent = question.Gaps
	}
	return t.reply(t.advisor.Compare(ctx, q))
}

func (t tools) holdings(ctx context.Context, _ *sdk.CallToolRequest, _ struct{}) (*sdk.CallToolResult, any, error) {
	holdings, err := t.advisor.Holdings(ctx, lang.English)
	if err != nil {
		t.report(err)
		return nil, nil, errors.New("the stored data could not be read, so what is held is not known")
	}
	return result(holdings)
}

func (t tools) reply(reply agent.Reply, failure error) (*sdk.CallToolResult, any, error) {
	if failure != nil {
		t.report(failure)
	}
	return result(reply)
}

// result gives a value as structured content, which the library repeats as text
// for older clients.
func result(v any) (*sdk.CallToolResult, any, error) {
	var data bytes.Buffer
	err := reports.WriteJSON(&data, v)
	return nil, jsontext.Value(data.Bytes()), err
}
