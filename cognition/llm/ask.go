package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearsay/cognition"
	"hearsay/cognition/llm/server"
)

// window is the context that a prompt and its answer must fit, in tokens, with room for a retry's complaint.
const window = 4096 - 128

// query is a question as it is put to a model.
type query struct {
	kind    cognition.Kind
	client  *server.Client
	setting *cognition.Setting
	page    *page
	tokens  int // the longest that the answer may be
	sampling
}

// sampling is how freely a model writes, and how far it is kept from words that it has used.
type sampling struct{ temperature, penalty float32 }

// unusable is an answer that the model might better at a second try.
type unusable struct{ error }

// request fills in the prompt, leaving out the least important things until it fits.
func (m *Mind) request(q query) (server.Request, error) {
	q.page.Language = m.language
	for {
		messages, err := m.prompts.fill(q.setting.Prompts, q.kind, q.page)
		if err != nil {
			return server.Request{}, &cognition.Fault{Notice: cognition.Tidy(err.Error(), cognition.MaxSpeech), Lasting: true, Err: err}
		}
		if server.Tokens(messages...)+q.tokens <= window {
			return server.Request{Name: string(q.kind), Messages: messages, MaxTokens: q.tokens, Temperature: q.temperature, Penalty: q.penalty}, nil
		}
		if !q.page.shrink() {
			return server.Request{}, fmt.Errorf("the %s prompt does not fit in 4096 tokens", q.kind)
		}
	}
}

// twice sends a request, and once more, as amended, if its answer is unusable.
func twice(ctx context.Context, client *server.Client, r server.Request, amend func(*server.Request, error)) error {
	_, err := client.Chat(ctx, r)
	if errors.As(err, new(unusable)) || errors.Is(err, server.ErrHuge) {
		amend(&r, err)
		_, err = client.Chat(ctx, r)
	}
	return err
}

// ask gets an answer of that shape, and has read turn it into one that passes the question's check.
func ask[Form, T any](ctx context.Context, m *Mind, q query, s shape, read func(Form) (T, error)) (answer T, err error) {
	r, err := m.request(q)
	if err != nil {
		return answer, err
	}
	if r.Schema, err = json.Marshal(s); err != nil {
		return answer, err
	}
	r.Accept = func(reply server.Reply) error {
		form, err := decode[Form](reply)
		if err == nil {
			answer, err = read(form)
		}
		if err != nil {
			return unusable{err}
		}
		return nil
	}
	err = twice(ctx, q.client, r, func(r *server.Request, why error) {
		r.Messages = slices.Clone(r.Messages)
		last := &r.Messages[len(r.Messages)-1]
		last.Text += "\n\nYour last answer was rejected: " + cognition.Tidy(why.Error(), 2*cognition.MaxPhrase) + ". Answer again, with the JSON alone."
	})
	return answer, err
}

// decode finds the JSON object in an answer, whatever fence or preamble surrounds it.
func decode[Form any](r server.Reply) (form Form, err error) {
	text := r.Text
	if text == "" && !r.Cut {
		text = r.Reasoning
	}
	if _, fenced, ok := strings.Cut(text, "```"); ok && strings.Contains(fenced, "{") {
		text = fenced
	}
	start := strings.IndexByte(text, '{')
	if start >= 0 {
		if err = json.NewDecoder(strings.NewReader(text[start:])).Decode(&form); err == nil {
			return form, nil
		}
	}
	var mistyped *json.UnmarshalTypeError
	switch {
	case r.Cut:
		return form, errors.New("it was too long and was cut off")
	case text == "":
		return form, errors.New("it was empty")
	case errors.As(err, &mistyped):
		return form, fmt.Errorf("%q cannot be a JSON %s", mistyped.Field, mistyped.Value)
	}
	return form, errors.New("it was not a whole JSON object")
}

var errNoAnswer = errors.New("it did not have the keys that were asked for")
