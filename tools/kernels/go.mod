module github.com/gopsp/gopsp/tools/kernels

go 1.26.8
