/* Where a JDK has classes, for when there is no JDK to ask. */
#ifndef CONSTPOOL_CLASSPATH_JDK_PACKAGES_H
#define CONSTPOOL_CLASSPATH_JDK_PACKAGES_H

#include <cpool/bytes.h>

/* Whether a JDK of that release may have the class. Release 0 stands for any. */
bool cpool_is_in_jdk_package(cpool_bytes class_name, unsigned release);

#endif
