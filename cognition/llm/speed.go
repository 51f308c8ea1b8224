package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"hearsay/cognition/llm/server"
)

// What a speed test reckons with.
const (
	dayCalls, dayPromptTokens, dayCompletionTokens = 22, 20_000, 3_300 // for one villager
	// wakingDay is how long sixteen game hours last at normal speed.
	wakingDay = 16 * time.Hour / 30
	testBurst = 4
)

// Speed is what a test of a server found.
type Speed struct {
	// FirstWord is the wait for the first word in answer to a prompt of the usual size.
	FirstWord       time.Duration
	TokensPerSecond float64
	// Parallel is how many times as much it gets done when sent several requests at once.
	Parallel float64
	// Structured is set if the model answered in the JSON that it was asked for.
	Structured bool
	// Villagers is how many the model could think for, all by itself, at normal speed.
	Villagers int
	// DayCost is what one villager's day would cost, in US dollars, or 0 if that is unknown.
	DayCost float64
}

// Test pings the chat server, and measures it with seven short requests.
func (m *Mind) Test(ctx context.Context) (Speed, error) {
	if err := m.Ping(ctx); err != nil {
		return Speed{}, err
	}
	var s Speed
	var err error
	if s.Structured, err = m.structured(ctx); err != nil { // which also loads the model
		return s, err
	}
	long, err := m.chatter(ctx, 0, 40, 48)
	if err != nil {
		return s, err
	}
	if long.Text == "" {
		return s, errors.New("the model said nothing: choose an instruction model, and one that does not think first")
	}
	if s.Parallel, err = m.parallel(ctx); err != nil {
		return s, err
	}
	writing := max(long.Took-long.FirstWord, long.Took/100) // a server may send it all at once
	s.FirstWord, s.TokensPerSecond = long.FirstWord, float64(max(long.CompletionTokens, 1))/writing.Seconds()
	day := dayCalls*s.FirstWord.Seconds() + dayCompletionTokens/s.TokensPerSecond
	s.Villagers = int(min(wakingDay.Seconds()*s.Parallel/day, 1000))
	s.DayCost = (dayPromptTokens*m.chat.Price.Prompt + dayCompletionTokens*m.chat.Price.Completion) / 1e6
	return s, nil
}

func (m *Mind) structured(ctx context.Context) (bool, error) {
	schema, err := json.Marshal(object(field{"colour", oneOf("red", "green")}))
	if err != nil {
		return false, err
	}
	reply, err := m.chat.Chat(ctx, server.Request{Name: "test", Schema: schema, MaxTokens: 30, Temperature: 0.1,
		Messages: []server.Message{{Role: server.User, Text: `What colour is grass? Answer in JSON: {"colour":"..."}`}}})
	form, _ := decode[struct{ Colour string }](reply)
	return form.Colour != "", err
}

// chatter asks for some tokens after a prompt of some lines. The prompt starts with the time, so that no
// cache has it.
func (m *Mind) chatter(ctx context.Context, n, lines, tokens int) (server.Reply, error) {
	prompt := fmt.Sprintln(n, time.Now().UnixNano()) + strings.Repeat("The baker was up before dawn, and the whole lane smelled of warm bread.\n", lines)
	return m.chat.Chat(ctx, server.Request{Name: "test", MaxTokens: tokens, Temperature: 0.7, Stream: func(string) {},
		Messages: []server.Message{{Role: server.User, Text: prompt + "Go on with this story for a page."}}})
}

func (m *Mind) parallel(ctx context.Context) (float64, error) {
	alone, err := m.chatter(ctx, 1, 1, 16)
	if err != nil {
		return 0, err
	}
	began := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for i := range testBurst {
		group.Go(func() error {
			_, err := m.chatter(ctx, 2+i, 1, 16)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return 0, err
	}
	gain := max(1, math.Round(min(testBurst*alone.Took.Seconds()/time.Since(began).Seconds(), testBurst)))
	if gain >= testBurst-1 { // it showed no limit, so what is known of its slots counts
		gain = max(gain, float64(m.Service().Slots))
	}
	return gain, nil
}

// Summary gives the measurements in a line.
func (s Speed) Summary() string {
	return fmt.Sprintf("first word after %.1f s, then %.1f tokens a second, %.0f at a time", s.FirstWord.Seconds(), s.TokensPerSecond, s.Parallel)
}

// Advice recommends a size of town and a pace.
func (s Speed) Advice() string {
	var text string
	switch {
	case !s.Structured:
		return "The model did not answer in JSON, so instinct would often stand in. Choose a larger instruction model."
	case s.Villagers >= 25:
		text = fmt.Sprintf("Play the full town at normal speed: the model can think for about %d villagers.", s.Villagers)
	case s.Villagers >= 5:
		text = fmt.Sprintf("Play up to %d villagers at normal speed. In a larger town, instinct will stand in off screen.", s.Villagers)
	case s.Villagers >= 2:
		text = "Play five villagers at half speed. In a larger town, the model talks with you and instinct will stand in off screen."
	default:
		text = "Play five villagers at the slowest speed. The model talks with you, and instinct will stand in for most of the rest."
	}
	if s.DayCost > 0 {
		text += fmt.Sprintf(" A game day of 25 villagers costs about $%.2f.", 25*s.DayCost)
	}
	return text
}
