module github.com/ebitengine/hideconsole

go 1.26.0
