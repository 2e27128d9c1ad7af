#include "classfile/base/unicode.h"
