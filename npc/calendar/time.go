// Package calendar is game time: an integer that is shown, spoken and parsed as a calendar date.
package calendar

import (
	"fmt"
	"time"
)

// Time counts game seconds from 1970, in no time zone. A difference of two is also a Time.
type Time int64

// Lengths of time.
const (
	Second Time = 1
	Minute      = 60 * Second
	Hour        = 60 * Minute
	Day         = 24 * Hour
)

// Date is the given minute of a calendar day.
func Date(year int, month time.Month, day, hour, minute int) Time {
	return Time(time.Date(year, month, day, hour, minute, 0, 0, time.UTC).Unix())
}

// Std converts t for formatting.
func (t Time) Std() time.Time { return time.Unix(int64(t), 0).UTC() }

// Midnight is the start of t's day.
func (t Time) Midnight() Time { return t - t%Day }

// MinuteOfDay counts minutes since midnight.
func (t Time) MinuteOfDay() int { return int(t % Day / Minute) }

// At is the given minute of t's day.
func (t Time) At(minute int) Time { return t.Midnight() + Time(minute)*Minute }

// PartOfDay is the word that follows "good" in a greeting: morning, afternoon or evening.
func (t Time) PartOfDay() string {
	switch hour := t.MinuteOfDay() / 60; {
	case hour >= 4 && hour < 12:
		return "morning"
	case hour >= 12 && hour < 18:
		return "afternoon"
	}
	return "evening"
}

// Weekday is t's day of the week.
func (t Time) Weekday() time.Weekday { return t.Std().Weekday() }

// DayNumber counts days from start, whose own day is 1.
func (t Time) DayNumber(start Time) int { return int((t.Midnight()-start.Midnight())/Day) + 1 }

// Clock is the time of day: "17:00".
func (t Time) Clock() string { return t.Std().Format("15:04") }

// String is the form that the command line accepts: "2027-02-13 17:00".
func (t Time) String() string { return t.Std().Format("2006-01-02 15:04") }

// SpokenClock is the time of day as people say it: "5pm", "7:30am", "noon".
func (t Time) SpokenClock() string {
	switch m := t.MinuteOfDay(); {
	case m == 0:
		return "midnight"
	case m == 12*60:
		return "noon"
	case m%60 == 0:
		return t.Std().Format("3pm")
	}
	return t.Std().Format("3:04pm")
}

// SpokenDay is t's day as someone would say it at now: "today", "tomorrow", "on Friday".
func (t Time) SpokenDay(now Time) string {
	switch days := (t.Midnight() - now.Midnight()) / Day; {
	case days == 0:
		return "today"
	case days == 1:
		return "tomorrow"
	case days == -1:
		return "yesterday"
	case days > 1 && days < 7:
		return "on " + t.Weekday().String()
	case days < -1 && days > -7:
		return "last " + t.Weekday().String()
	}
	return t.Std().Format("on Monday 2 January")
}

// Spoken is t as someone would say it at now: "tomorrow at 5pm".
func (t Time) Spoken(now Time) string {
	return fmt.Sprintf("%s at %s", t.SpokenDay(now), t.SpokenClock())
}

// Dated is t in words that stay true on any later day: "on Tuesday 9 February at 5pm".
func (t Time) Dated() string { return t.Std().Format("on Monday 2 January at ") + t.SpokenClock() }
