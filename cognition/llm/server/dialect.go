package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
)

// parameters are fields of a request's body.
type parameters map[string]json.RawMessage

const (
	maxTokens           = "max_tokens"
	maxCompletionTokens = "max_completion_tokens"
	reasoningEffort     = "reasoning_effort"
	responseFormat      = "response_format"
	// thinkingRoom is added to the token limit of a model that cannot be stopped from thinking.
	thinkingRoom = 1500
)

// dialect is which parameters a server takes. It starts from the preset's, and learns from refusals.
type dialect struct {
	mu      sync.Mutex
	limit   string // the name of the token limit
	swapped bool
	quiet   parameters // those that turn thinking off
	dropped []string
	thinks  bool
}

func newDialect(preset string) *dialect {
	d := &dialect{limit: maxTokens, quiet: parameters{}}
	if preset == OpenAI {
		d.limit = maxCompletionTokens
	}
	if slices.Contains([]string{OpenAI, Ollama, LMStudio, Custom}, preset) {
		d.quiet[reasoningEffort] = json.RawMessage(`"none"`)
	}
	if slices.Contains([]string{LlamaServer, VLLM, Custom}, preset) {
		d.quiet["chat_template_kwargs"] = json.RawMessage(`{"enable_thinking":false}`)
	}
	if preset == OpenRouter {
		d.quiet["reasoning"] = json.RawMessage(`{"enabled":false}`)
	}
	return d
}

// word puts a request's settings as the server takes them, and gives the token limit that it used.
func (d *dialect) word(r Request) (parameters, int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	limit := r.MaxTokens
	if d.thinks {
		limit += thinkingRoom
	}
	p := maps.Clone(d.quiet)
	p[d.limit] = fmt.Append(nil, limit)
	p["temperature"] = fmt.Append(nil, r.Temperature)
	if r.Penalty != 0 {
		p["frequency_penalty"] = fmt.Append(nil, r.Penalty)
	}
	if r.Schema != nil {
		p[responseFormat] = fmt.Appendf(nil, `{"type":"json_schema","json_schema":{"name":%q,"strict":true,"schema":%s}}`, r.Name, r.Schema)
	}
	if r.Stream != nil {
		p["stream_options"] = json.RawMessage(`{"include_usage":true}`)
	}
	for _, name := range d.dropped {
		delete(p, name)
	}
	return p, limit
}

// learn reports whether the server refused one of the parameters sent, and words later requests without it.
func (d *dialect) learn(r *refusal, sent parameters) bool {
	if r.status != http.StatusBadRequest && r.status != http.StatusUnprocessableEntity || r.tooLong() {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	// In reverse order, so that "reasoning_effort" is looked for before "reasoning".
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(sent))) {
		if !r.says(name) && (name != responseFormat || !r.says("schema", "grammar", "structured output")) {
			continue
		}
		switch name {
		case maxTokens, maxCompletionTokens:
			return d.swapLimit(name)
		case reasoningEffort:
			d.thinkLeast(r, string(sent[name]))
		default:
			d.thinks = d.thinks || name == "reasoning"
			d.dropped = append(d.dropped, name)
		}
		return true
	}
	return false
}

// swapLimit tries the limit's other name. A request is never sent without one.
func (d *dialect) swapLimit(refused string) bool {
	if !d.swapped {
		d.swapped, d.limit = true, maxTokens
		if refused == maxTokens {
			d.limit = maxCompletionTokens
		}
	}
	return d.limit != refused
}

// thinkLeast moves to the next effort if it was the value that was refused, rather than the parameter.
func (d *dialect) thinkLeast(r *refusal, refused string) {
	next := map[string]string{`"none"`: `"minimal"`, `"minimal"`: `"low"`}[refused]
	if next == "" || !r.says(strings.Trim(refused, `"`), "unsupported_value", "'low'") {
		d.dropped = append(d.dropped, reasoningEffort)
		return
	}
	d.quiet[reasoningEffort], d.thinks = json.RawMessage(next), true
}

func (d *dialect) sawThinking() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.thinks = true
}
