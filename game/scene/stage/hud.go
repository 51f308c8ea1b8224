package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hearsay/cognition"
	"hearsay/game/story"
	"hearsay/game/town"
	"hearsay/game/ui"
	"hearsay/npc/calendar"
)

// ColumnWidth is the width of the cards down the left of the screen.
const ColumnWidth = 248.0

// Pace is how fast the user wants time to pass.
type Pace struct {
	Speed  town.Speed
	Paused bool
}

func speeds() [4]town.Speed {
	return [...]town.Speed{town.Normal, town.Fast, town.Faster, town.Fastest}
}

// ShowClock cuts the date, the time and the speed buttons off the top of a column. The remark, if any, says
// why the clock is not doing what the buttons say.
func (s *Stage) ShowClock(column *ui.Rect, pace *Pace, remark string) {
	height := 96.0
	if remark != "" {
		height += ui.Small.Line() + 2
	}
	r, now := s.Plaque(column.Row(height)), s.View.Now
	top := r.CutTop(46)
	s.Label(top.CutLeft(32), sky(now), ui.Body.Sized(22))
	s.Label(top.CutLeft(76), now.Clock(), ui.Heading.Sized(26).In(ui.Cream))
	top = top.Inset(2, 4)
	s.Text(&top, now.Std().Format("Monday"), ui.Strong.In(ui.Gold).Right())
	s.Text(&top, fmt.Sprintf("%s · day %d", now.Std().Format("2 Jan"), now.DayNumber(s.View.Start)), ui.Small.In(ui.Pale).Right())
	row := r.CutTop(ui.Control)
	cell := func() ui.Rect { return row.CutLeft(r.W/5).Inset(1, 0) }
	if s.Press(cell(), ui.Button{Icon: ui.Pause, On: pace.Paused, Tip: "Pause (Space)"}) {
		pace.Paused = !pace.Paused
	}
	for i, speed := range speeds() {
		button := ui.Button{Label: fmt.Sprintf("%.0f×", speed/town.Normal), On: !pace.Paused && speed == pace.Speed}
		button.Tip = fmt.Sprintf("An hour in %.0f seconds (%d)", 3600/speed, i+1)
		if s.Press(cell(), button) {
			*pace = Pace{Speed: speed}
		}
	}
	s.Label(r, town.Sentence(remark), ui.Small.In(ui.Gold).Centred())
}

// PaceKeys obeys the keys that pause and choose a speed.
func (s *Stage) PaceKeys(pace *Pace) {
	if s.Key(ebiten.KeySpace, ebiten.KeyP) {
		pace.Paused = !pace.Paused
	}
	for i, speed := range speeds() {
		if s.Key(ebiten.KeyDigit1 + ebiten.Key(i)) {
			*pace = Pace{Speed: speed}
		}
	}
}

func sky(now calendar.Time) string {
	switch hour := now.MinuteOfDay() / 60; {
	case hour < 6 || hour >= 21:
		return "🌙"
	case hour < 8:
		return "🌅"
	case hour >= 18:
		return "🌇"
	}
	return "🌞"
}

// ShowMinds cuts a bar off the top of r that says who has done the thinking and what it has cost, beside
// the menu button. It reports whether that was pressed.
func (s *Stage) ShowMinds(r *ui.Rect, status cognition.Status) (menu bool) {
	bar := r.Row(52)
	button := bar.Trail(40).Top(40)
	s.Cover(button)
	menu = s.Press(button, ui.Button{Icon: ui.Menu, Tip: "Menu (Esc)"})
	who, cost := "🧠 "+Shares(s.View.Tally, status.Mind), meter(s.View.Tally, status)
	width := min(bar.W-ColumnWidth-ui.Gap, max(s.Width(who, ui.Small.Bold()), s.Width(cost, ui.Small))+24)
	plaque := bar.CutRight(width)
	inside := s.Plaque(plaque)
	s.Text(&inside, who, ui.Small.Bold().In(ui.Cream).Centred())
	s.Text(&inside, cost, ui.Small.In(ui.Pale).Centred())
	s.Tip(plaque, "The share of the villagers' decisions and words that each mind has supplied. Instinct is the game's own set of rules; it also stands in when a model is late.")
	return menu
}

// Shares says which minds have answered, and how much of the time. The present one is always named.
func Shares(tally town.Tally, present string) string {
	minds, total := slices.Clone(tally.Minds), 0
	if present != "" && !slices.ContainsFunc(minds, func(m town.MindShare) bool { return m.Mind == present }) {
		minds = append(minds, town.MindShare{Mind: present})
	}
	slices.SortStableFunc(minds, func(a, b town.MindShare) int { return cmp.Compare(b.Answers, a.Answers) })
	for _, m := range minds {
		total += m.Answers
	}
	if total == 0 {
		return cmp.Or(present, "no answers yet")
	}
	parts := make([]string, len(minds))
	for i, m := range minds {
		parts[i] = fmt.Sprintf("%s %.0f%%", m.Mind, 100*float64(m.Answers)/float64(total))
	}
	return strings.Join(parts, " · ")
}

func meter(tally town.Tally, status cognition.Status) string {
	usage := tally.Usage
	if status.Model || status.Usage.Calls > 0 {
		usage = status.Usage
	} else if usage.Calls == 0 && tally.Imported() {
		return "its model's calls were not recorded"
	} else if usage.Calls == 0 {
		return "built-in rules, no model"
	}
	text := fmt.Sprintf("%s · %.1fk tokens", story.Count(usage.Calls, "call", "calls"), float64(usage.PromptTokens+usage.CompletionTokens)/1000)
	if status.Priced {
		text += fmt.Sprintf(" · $%.2f", status.Cost)
	}
	if waiting := status.Queued + status.InFlight; waiting > 0 {
		text += fmt.Sprintf(" · %d in the queue", waiting)
	}
	return text
}

// Note cuts a plaque of small text off the top of a column.
func (s *Stage) Note(column *ui.Rect, text string, style ui.Style) {
	if height := s.Height(text, style, column.W-20) + 16; column.H > 0 {
		inside := s.Plaque(column.Row(height))
		s.Paragraph(&inside, text, style)
	}
}
